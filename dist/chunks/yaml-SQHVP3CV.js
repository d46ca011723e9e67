import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{parseYaml}from"./chunk-DJ7JJJRQ.js";import"./chunk-PKDFOD5M.js";import"./chunk-XMEE6PO3.js";import"./chunk-7YNZVU7D.js";import"./chunk-JOV3XRGU.js";import"./chunk-2Q5EY73A.js";export{parseYaml};
