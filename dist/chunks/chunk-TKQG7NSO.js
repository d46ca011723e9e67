import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
var baseSources=["since","event","merge-base","parent"];function checkName(world){return`e2e-${world}`}function decides(policy,release){return policy==="required"||policy==="release"&&release}export{baseSources,checkName,decides};
