import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{listingDir,liveLegs}from"./chunk-A57V5U2W.js";import"./chunk-UX6S5HFS.js";import"./chunk-NO5O52D6.js";import"./chunk-JOV3XRGU.js";import"./chunk-2Q5EY73A.js";export{listingDir,liveLegs};
