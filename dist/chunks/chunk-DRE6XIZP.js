import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{join}from"node:path";async function compileCache(x){return x.plan.legs.filter(({excused})=>!excused).length<2||x.env.NODE_COMPILE_CACHE||x.env.NODE_V8_COVERAGE?{}:x.shared("the compile cache",async job=>({NODE_COMPILE_CACHE:join(job.scratch,"compiled")}))}export{compileCache};
