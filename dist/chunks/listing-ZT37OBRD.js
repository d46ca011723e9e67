import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{forgetDeadLegs,listingDir,liveLegs,liveLegsAround}from"./chunk-J245TJPH.js";import"./chunk-UX6S5HFS.js";import"./chunk-NO5O52D6.js";import"./chunk-JOV3XRGU.js";import"./chunk-2Q5EY73A.js";export{forgetDeadLegs,listingDir,liveLegs,liveLegsAround};
