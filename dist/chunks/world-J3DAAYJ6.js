import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import"./chunk-2Q5EY73A.js";function create(){return{target:"dev",lacks:async()=>[],setup:async ctx=>({async prove({url}){return url?"our own server answered, and lived to the end":ctx.fixture.eve?"eve eval ran its own server":"the suites ran here, with no server of ours"}})}}export{create};
