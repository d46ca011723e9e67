import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{join}from"node:path";async function compileCache(ctx){return ctx.plan.legs.filter(({excused})=>!excused).length<2||ctx.env.NODE_COMPILE_CACHE||ctx.env.NODE_V8_COVERAGE?{}:ctx.shared("the compile cache",async job=>({NODE_COMPILE_CACHE:join(job.scratch,"compiled")}))}export{compileCache};
