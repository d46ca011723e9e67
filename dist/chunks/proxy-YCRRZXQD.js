import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{startProxy}from"./chunk-RW46QA3S.js";import"./chunk-Z3YQQY3H.js";import"./chunk-RTIIDVN3.js";import"./chunk-ZHV37N4N.js";import"./chunk-VKFOKK2G.js";import"./chunk-SIRCF57A.js";import"./chunk-2Q5EY73A.js";export{startProxy};
