import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{startProxy}from"./chunk-5XVMGI7A.js";import"./chunk-PHSZAQX3.js";import"./chunk-O4EEP5ZW.js";import"./chunk-TKRKGDSV.js";import"./chunk-27LLWTVI.js";import"./chunk-X5OOGU73.js";import"./chunk-JOV3XRGU.js";import"./chunk-2Q5EY73A.js";export{startProxy};
