import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{context,getOctokit}from"./chunk-UBKZRBWW.js";import"./chunk-6TW6EDXT.js";import"./chunk-NO5O52D6.js";import"./chunk-2Q5EY73A.js";export{context,getOctokit};
