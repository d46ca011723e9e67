import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{__commonJS,__require}from"./chunk-2Q5EY73A.js";var require_process=__commonJS({"builtin:process"(exports,module){module.exports=__require("node:process")}});export{require_process};
