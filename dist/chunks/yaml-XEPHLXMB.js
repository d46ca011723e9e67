import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{parseYaml}from"./chunk-35HDV4EY.js";import"./chunk-PKDFOD5M.js";import"./chunk-SWIMVHAX.js";import"./chunk-7YNZVU7D.js";import"./chunk-SIRCF57A.js";import"./chunk-2Q5EY73A.js";export{parseYaml};
