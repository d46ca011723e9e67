import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{noteHowToDeclare,oldVersionOf}from"./chunk-RWZUJW7R.js";import"./chunk-54EU5VJ6.js";import"./chunk-VC3IFD3B.js";import"./chunk-EOWOSFD4.js";import"./chunk-6IXIU3LC.js";import"./chunk-NN257TQB.js";import"./chunk-Y22VPVEE.js";import"./chunk-VMRO3QVU.js";import"./chunk-GWFQFIRM.js";import"./chunk-4ZKM7SNX.js";import"./chunk-X7BOMWPM.js";import"./chunk-4RUHPXAE.js";import"./chunk-7YNZVU7D.js";import"./chunk-JOV3XRGU.js";
import"./chunk-2Q5EY73A.js";export{noteHowToDeclare,oldVersionOf};
