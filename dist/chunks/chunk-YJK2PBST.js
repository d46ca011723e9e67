import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{PLACEHOLDER,VERCEL_SECRETS,parseUses,readsDeployments,repositoryOf,sourceOfDependency,uses}from"./chunk-ESQJ4ZBK.js";import{require_dist}from"./chunk-PKDFOD5M.js";import{checkName}from"./chunk-MXBYFAP6.js";import{defaultGlobs,findRegistry,loadProject,readConfig}from"./chunk-SPDRF3J6.js";import{writeJson,writeWhole}from"./chunk-ZCK6SBVZ.js";import{globSync}from"./chunk-6AFD6TOJ.js";import{require_picomatch}from"./chunk-IYPKWGV4.js";import{suggest}from"./chunk-UKRHCP2W.js";
import{looseObject,object,string}from"./chunk-J5RMXYZT.js";import{MiB,readText}from"./chunk-GU6ARJZJ.js";import{UsageError,messageOf}from"./chunk-JOV3XRGU.js";import{__toESM}from"./chunk-2Q5EY73A.js";import{existsSync,rmSync}from"node:fs";import{join as join2,posix as posix2}from"node:path";var import_picomatch=__toESM(require_picomatch(),1);import{join,posix}from"node:path";var BUILT_IN=["local","postgres","vercel"],MARKERS=["**/e2e.json","**/package.json","**/evals"],DEPENDENCY_FILES="{e2e.json,package.json,requirements.txt,pyproject.toml,go.mod,Gemfile,Cargo.toml}",POSTGRES=/postgres|["']pg["']|DATABASE_URL|psycopg|asyncpg|pgx|"proofSql"|"migrate"\s*:/i,withE2eKey=object({e2e:looseObject({})});function declaresE2e(root,manifest2){try{return withE2eKey.safeParse(readConfig(root,manifest2).value).success}catch{return!1}}function findFixtures(root){let markers=globSync(
MARKERS,{...{cwd:root,deep:4,onlyFiles:!1,expandDirectories:!1,caseSensitiveMatch:!1},ignore:["**/node_modules/**","**/{vendor,venv}/**"]}).map(path=>path.replace(/\/$/,"")).filter(path=>!path.endsWith("package.json")||declaresE2e(root,path)),all=[...new Set(markers.map(path=>posix.dirname(path)))].sort(),dirs=[all.filter(dir=>import_picomatch.default.isMatch(dir,[...defaultGlobs])),all.filter(dir=>dir===".")].find(found=>found.length>0),eve=(dirs??all).some(dir=>markers.includes(posix.join(dir,
"evals")));if(dirs||all.length===0)return{dirs:dirs??[],eve};let globs=all.map(dir=>posix.join(posix.dirname(dir).replace(/[()[\]{}*?!]/g,"?"),"*"));return{dirs:all,globs:[...new Set(globs)],eve}}function mentionsPostgres(root,dir){return globSync(DEPENDENCY_FILES,{cwd:join(root,dir),caseSensitiveMatch:!1}).some(name=>POSTGRES.test(readText(join(root,dir,name),posix.join(dir,name),MiB)))}function draftRegistry(root,worlds,schema){for(let name of worlds.filter(each=>!BUILT_IN.includes(each)))throw new UsageError(
`--world ${name}: ${suggest(name,BUILT_IN)} Other worlds go in matrix.json.`);let{dirs,globs,eve}=findFixtures(root),guessed=dirs.some(dir=>mentionsPostgres(root,dir))?["postgres"]:[],names=BUILT_IN.filter(name=>name==="local"||(worlds.length>0?worlds:guessed).includes(name));return{$schema:schema,fixtures:globs,worlds:names.map(name=>({name,package:name==="postgres"&&eve?"@workflow/world-postgres":void 0}))}}function ruleset(worlds){let checks=worlds.map(world=>({context:checkName(world.name),integration_id:15368}));return{name:"worldgate",target:"branch",enforcement:"active",conditions:{ref_name:{include:["~DEFAULT_BRANCH"],exclude:[]}},rules:[{type:"required_status_checks",parameters:{strict_required_status_checks_policy:!1,required_status_checks:checks}}],bypass_actors:[]}}var import_yaml=__toESM(require_dist(),1);var CHECKOUT="actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1";function scalar(value){return/^[a-z][\w/.-]*$/i.test(value)?(0,import_yaml.stringify)(value,{version:"1.1"}).trim():JSON.stringify(value)}function lines(indent,items){return items.map(item=>item?`
${" ".repeat(indent)}${item}`:"").join("")}function directory({dir}){return dir!=="."&&`working-directory: ${scalar(dir)}`}function call(setting,worlds,inputs){let secrets=[...worlds.some(world=>world.kind==="vercel")?VERCEL_SECRETS:[],...worlds.some(world=>world.models)?["AI_GATEWAY_API_KEY"]:[]].map(name=>`${name}: \${{ secrets.${name} }}`);return`    uses: ${uses(setting.source,".github/workflows/e2e.yml")}
    permissions:${lines(6,["contents: read",worlds.some(readsDeployments)&&"deployments: read"])}
    with:${lines(6,[...inputs,directory(setting)])}
    secrets:${lines(6,[...secrets,"env: ${{ secrets.E2E_ENV }}"])}`}function callId(world){return/^(?!e2e-)[a-z]/.test(world)?world:`world_${world}`}function gatedWorld(setting,world){let id=callId(world.name);return`
  ${scalar(id)}:
${call(setting,[world],[`world: ${scalar(world.name)}`])}

  ${checkName(world.name)}:
    needs: ${scalar(id)}
    if: always()
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions: {}
    steps:
      - name: Require a passed verdict
        env:
          RESULT: \${{ needs.${id}.result }}
          VERDICT: \${{ needs.${id}.outputs.verdict }}
        run: |
          if [ "$RESULT" != success ] || [ "$VERDICT" != passed ]; then
            echo "::error::The ${world.name} world did not pass (jobs: $RESULT, verdict: \${VERDICT:-none}). See the run's summary."
            exit 1
          fi
`}function callerWorkflow(setting){return`# Written by \`worldgate init\`. Run \`worldgate doctor\` after you change it.
#
# Each e2e-<world> job is a required check. Keep its name and its \`if: always()\`: GitHub counts a skipped job as a
# pass. Add no path filter: a workflow that does not start blocks the pull request, and worldgate itself leaves out
# what a change cannot affect.
name: e2e

on:
  pull_request:
  merge_group:
  push:
    branches: [${scalar(setting.branch)}]

permissions: {}

concurrency:
  group: worldgate-\${{ github.workflow }}-\${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

jobs:${setting.worlds.map(world=>gatedWorld(setting,world)).join("")}`}function manualWorkflow(setting){let inputs=["world","fixture","model","release"].map(name=>`${name}: \${{ inputs.${name} }}`);return`# Written by \`worldgate init\`. It has no e2e-<world> job, so a partial run never reports as a required check.
name: e2e (manual)

on:
  workflow_dispatch:
    inputs:
      world:
        description: The world
        type: choice
        options: [${setting.worlds.map(world=>scalar(world.name)).join(", ")}]
        default: ${scalar(setting.worlds[0]?.name??"local")}
      fixture:
        description: Only these fixtures, separated by commas
        type: string
      model:
        description: Only this model, or mock
        type: string
      release:
        description: Also require what a release requires
        type: boolean
        default: false

permissions: {}

jobs:
  manual:
${call(setting,setting.worlds,inputs)}
`}function sweepWorkflow(setting){let secrets=VERCEL_SECRETS.map(name=>`${name}: \${{ secrets.${name} }} # zizmor: ignore[secrets-outside-env]`),where=directory(setting);return`# Written by \`worldgate init\`. Removes the expired deployments that lost runners and failed legs left on Vercel.
name: e2e (sweep)

on:
  schedule:
    - cron: "23 4 * * *"
  workflow_dispatch:

permissions: {}

jobs:
  sweep:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: ${CHECKOUT}
        with:
          persist-credentials: false
      - uses: ${uses(setting.source,"actions/sweep")}${where?`
        with:${lines(10,[where])}`:""}
        env:${lines(10,secrets)}
`}var RULESET=".github/rulesets/worldgate.json",CALLER=".github/workflows/worldgate.yml",dependency=object({worldgate:string()}).optional().catch(void 0),manifest=object({dependencies:dependency,devDependencies:dependency}).catch({});function findSource(root,top,uses2){if(uses2!==void 0)return parseUses(uses2);let caller=existsSync(join2(top,CALLER))?readText(join2(top,CALLER),CALLER,MiB):"",[,repository,ref]=/uses: ["']?([\w-]+\/[\w.-]+)\/\.github\/workflows\/e2e\.yml@([\w./-]+)/.exec(caller)??[];
if(repository&&ref&&repository!==PLACEHOLDER)return{repository,ref};if(!existsSync(join2(root,"package.json")))return;let{dependencies,devDependencies}=manifest.parse(readConfig(root,"package.json").value);return sourceOfDependency((devDependencies??dependencies)?.worldgate??"")}function ensureRegistry(root,worlds,source){if(findRegistry(root)){let project=loadProject(root);for(let name of worlds.filter(each=>!project.worlds.some(world=>world.name===each)))throw new UsageError(`--world ${name}: ${project.
registry} exists. Add the world there, and run init --force.`);return[project,!1]}let home=source?`https://raw.githubusercontent.com/${source.repository}/${source.ref}`:"./node_modules/worldgate",path=join2(root,"matrix.json");writeJson(path,draftRegistry(root,worlds,`${home}/schemas/matrix.schema.json`));try{return[loadProject(root),!0]}catch(error){throw rmSync(path),error}}function put({top},path,text,force){let file=join2(top,path);if(existsSync(file)){if(readText(file,path,MiB)===text)return{
path,state:"unchanged"};if(!force)return{path,state:"kept"}}try{writeWhole(file,text)}catch(error){throw new UsageError(`${path}: cannot be written (${messageOf(error)}).`)}return{path,state:"written"}}function init(root,request){let repository=repositoryOf(root),source=findSource(root,repository.top,request.uses),[{registry="matrix.json",worlds,fixtures,models},drafted]=ensureRegistry(root,request.worlds,source),{dir,defaultBranch:branch}=repository,setting={source:source??{repository:PLACEHOLDER,
ref:"v0"},worlds,branch,dir},vercel=worlds.some(world=>world.kind==="vercel"),realModels=models.length>0&&worlds.some(world=>world.models),texts={[CALLER]:callerWorkflow(setting),".github/workflows/worldgate-manual.yml":manualWorkflow(setting),...vercel&&{".github/workflows/worldgate-sweep.yml":sweepWorkflow(setting)},[RULESET]:`${JSON.stringify(ruleset(worlds),null,2)}
`},files=Object.entries(texts).map(([path,text])=>put(repository,path,text,request.force)),unplaced=files.some(({path})=>readText(join2(repository.top,path),path,MiB).includes(PLACEHOLDER));return{version:1,uses:source&&!unplaced?`${source.repository}@${source.ref}`:null,branch,fixtures:fixtures.map(({name})=>name),checks:worlds.map(({name})=>checkName(name)),secrets:[...vercel?VERCEL_SECRETS:[],...realModels?["AI_GATEWAY_API_KEY"]:[]],files:[{path:posix2.join(dir,registry),state:drafted?"writte\
n":"unchanged"},...files]}}export{RULESET,init};
