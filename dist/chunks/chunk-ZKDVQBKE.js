import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{eveLayout}from"./chunk-7NINJSLW.js";var layouts=[eveLayout];export{layouts};
