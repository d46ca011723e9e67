import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
var noTimings={version:1,setup:30,lanes:2,legs:{}};export{noTimings};
