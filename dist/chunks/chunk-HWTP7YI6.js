import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{__commonJS,__require}from"./chunk-2Q5EY73A.js";var require_util=__commonJS({"builtin:util"(exports,module){module.exports=__require("node:util")}});export{require_util};
