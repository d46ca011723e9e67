import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{startProxy}from"./chunk-62YNSN2T.js";import"./chunk-S5GRZMIM.js";import"./chunk-DEOZHH7I.js";import"./chunk-EA62LFHA.js";import"./chunk-VKFOKK2G.js";import"./chunk-JOV3XRGU.js";import"./chunk-2Q5EY73A.js";export{startProxy};
