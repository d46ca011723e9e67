import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{affectedBy,matcher,reach}from"./chunk-GPEG5DOS.js";import"./chunk-IYPKWGV4.js";import"./chunk-2Q5EY73A.js";export{affectedBy,matcher,reach};
