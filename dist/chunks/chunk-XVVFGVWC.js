import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{__commonJS,__require}from"./chunk-2Q5EY73A.js";var require_http=__commonJS({"builtin:http"(exports,module){module.exports=__require("node:http")}});export{require_http};
