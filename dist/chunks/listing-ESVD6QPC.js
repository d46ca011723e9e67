import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{listingDir,liveLegs}from"./chunk-UD7JJMKN.js";import"./chunk-TKRKGDSV.js";import"./chunk-JOV3XRGU.js";import"./chunk-2Q5EY73A.js";export{listingDir,liveLegs};
