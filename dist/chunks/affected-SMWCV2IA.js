import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{affectedBy,reach}from"./chunk-3UTXB4YI.js";import"./chunk-IYPKWGV4.js";import"./chunk-2Q5EY73A.js";export{affectedBy,reach};
