import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
var SERVER="server";export{SERVER};
