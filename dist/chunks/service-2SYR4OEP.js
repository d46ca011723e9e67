import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{create,programInstance}from"./chunk-VVW52SV3.js";import"./chunk-ICSDWA7S.js";import"./chunk-53TBBAH2.js";import"./chunk-BQOJWOUA.js";import"./chunk-NLLL4EKU.js";import"./chunk-UX6S5HFS.js";import"./chunk-OLZDSUP7.js";import"./chunk-27LLWTVI.js";import"./chunk-XVVFGVWC.js";import"./chunk-X5OOGU73.js";import"./chunk-HWTP7YI6.js";import"./chunk-NO5O52D6.js";import"./chunk-7YNZVU7D.js";import"./chunk-JOV3XRGU.js";
import"./chunk-2Q5EY73A.js";export{create,programInstance};
