import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{context,getOctokit}from"./chunk-5HTKIFUE.js";import"./chunk-6TW6EDXT.js";import"./chunk-2Q5EY73A.js";export{context,getOctokit};
