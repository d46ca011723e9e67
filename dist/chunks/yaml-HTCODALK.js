import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{parseYaml}from"./chunk-6HD7KGQU.js";import"./chunk-PKDFOD5M.js";import"./chunk-4RUHPXAE.js";import"./chunk-7YNZVU7D.js";import"./chunk-JOV3XRGU.js";import"./chunk-2Q5EY73A.js";export{parseYaml};
