import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{hiddenSources,isSeenByGit}from"./chunk-DPPBOYDU.js";import"./chunk-7HSHTNWF.js";import"./chunk-FJCPIDN2.js";import"./chunk-4YLZIEB5.js";import"./chunk-NCS4G5JS.js";import"./chunk-Y22VPVEE.js";import"./chunk-UKRHCP2W.js";import"./chunk-J5RMXYZT.js";import"./chunk-6AFD6TOJ.js";import"./chunk-IYPKWGV4.js";import"./chunk-BEW46LUQ.js";import"./chunk-SWIMVHAX.js";import"./chunk-7YNZVU7D.js";import"./chunk-SIRCF57A.js";
import"./chunk-2Q5EY73A.js";export{hiddenSources,isSeenByGit};
