import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{eveLayout}from"./chunk-HMACWOKE.js";var layouts=[eveLayout];export{layouts};
