import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{affectedBy,matcher,reach}from"./chunk-VHS2A3FK.js";import"./chunk-ZKDVQBKE.js";import"./chunk-7NINJSLW.js";import"./chunk-DNTW7GBM.js";import"./chunk-NN257TQB.js";import"./chunk-Y22VPVEE.js";import"./chunk-A3KRAYGG.js";import"./chunk-GWFQFIRM.js";import"./chunk-4ZKM7SNX.js";import"./chunk-X6XF3GFK.js";import"./chunk-NO5O52D6.js";import"./chunk-4RUHPXAE.js";import"./chunk-7YNZVU7D.js";import"./chunk-JOV3XRGU.js";
import"./chunk-2Q5EY73A.js";export{affectedBy,matcher,reach};
