import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{MEASURE_HEAD,baseLines,baseNotes,baseSections,block,errorLines,gridOf,idleLines,legsIn,link,markWords,measureRows,partialLines,rerunCommands,table,text,toneOf,troubledIn}from"./chunk-PMVYN32J.js";import{isGreen}from"./chunk-LNOYCOVM.js";import{formatDuration}from"./chunk-OLZDSUP7.js";import{clip,count,firstLine}from"./chunk-7YNZVU7D.js";var NOTICE_BYTES=160,size=text2=>Buffer.byteLength(text2)+2;function fit(sections,budget){let filled=sections.filter(({items})=>items.length>0),need=new Map(filled.map(each=>[each,each.items.reduce((sum,item)=>sum+size(item),size(each.head))])),rendered=new Map,left=budget;for(let section of filled.toSorted((a,b)=>(need.get(a)??0)-(need.get(b)??0))){let share=Math.floor(left/(filled.length-rendered.size)),room=(need.get(section)??0)<=share?share:share-NOTICE_BYTES;room-=size(section.head);let kept=[];
for(let item of section.items){if(room-=size(item),room<0)break;kept.push(item)}let dropped=section.items.length-kept.length,notice=dropped?`_Left out for size: ${count(dropped,section.noun)}. See verdict.json._`:"",body=[kept.length?section.head+kept.join(section.gap):"",notice].filter(Boolean).join(`

`);rendered.set(section,size(body)<=share?body:""),left-=size(rendered.get(section)??"")}return`${filled.map(section=>rendered.get(section)).filter(Boolean).join(`

`)}
`}var SUMMARY_BYTES=1e6,marks={good:"\u2705",warn:"\u26A0\uFE0F",bad:"\u274C",idle:"\u2796"},short=raw=>text(clip(raw,300)),heading=title=>`### ${title}

`;function list(title,noun,items){return{head:title&&heading(title),noun,gap:`
`,items:items.map(item=>`- ${item}`)}}function tabled(title,head,rows){let[top,...items]=table(head,rows);return{head:`${title&&heading(title)}${top}
`,noun:"row",gap:`
`,items}}function headline({name,passed,reason}){return`${marks[passed?"good":"bad"]} **${name} ${passed?"passed":"failed"}**: ${text(clip(reason,1e3))}`}function explained(label,reason){let detail=reason.slice(firstLine(reason).length+1);return[`${label}${text(clip(firstLine(reason),1e3))}`,detail&&block(clip(detail,6e3))].filter(Boolean).join(`

`)}function legFailure(leg,rerun){let suites=leg.suites.filter(({name,outcome,reason})=>!isGreen(outcome)&&`${name}: ${reason}`!==leg.reason);return[`#### ${marks[toneOf(leg)]} ${short(leg.id)}: ${leg.outcome}${leg.required?"":" (does not block)"}`,...leg.green?[]:[explained("",leg.reason)],...suites.map(suite=>explained(`**${short(suite.name)}** (${suite.policy}) ${suite.outcome}: `,suite.reason)),...leg.suites.flatMap(suite=>{let logged=errorLines(suite).join(`
`);return logged?[`Logged during ${short(suite.name)}:`,block(clip(logged,3e3))]:[]}),block(rerun,"sh")].join(`

`)}function failedCase(leg,suite,{name,message,mark}){let title=`**${short(name)||"(unnamed)"}**${markWords(mark)} in ${short(leg.id)}, ${short(suite)}`;return message?`${title}

${block(clip(message,2e3))}`:title}function claimSections(claim,check){let tone=claim.problems.length?claim.required?"bad":"warn":"good",title=`${marks[tone]} ${short(claim.title)}: ${short(claim.file)} (${check.name})`,lines=[...claim.problems.map(problem=>`${marks[tone]} ${text(clip(problem,1e3))}`),...claim.notes.map(short)],{head=[],rows=[]}=claim.table??{};return[list(title,"line",lines),tabled(lines.length?"":title,head.map(short),rows.map(row=>row.map(short)))]}function legRows(leg){let tally=({
cases})=>`${cases.passed} / ${cases.failed} / ${cases.skipped}`,time=leg.attempt===null?"":formatDuration(leg.seconds*1e3),why=leg.outcome==="excused"?firstLine(leg.reason):leg.proof??"",apart=leg.suites.length>1||leg.suites.some(({policy})=>policy!=="required");return[[short(leg.id),`${marks[toneOf(leg)]} ${leg.outcome}`,tally(leg),time,short(why)],...(apart?leg.suites:[]).map(suite=>[`\u21B3 ${short(suite.name)}${suite.policy==="required"?"":` (${suite.policy})`}`,suite.outcome,tally(suite),"",
suite.outcome==="excused"?short(firstLine(suite.reason)):""])]}function renderSummary(verdict,plan,budget=SUMMARY_BYTES){let legs=legsIn(verdict),rerun=rerunCommands(plan),failing=troubledIn(verdict),rows=[...new Set([...failing,...legs])].flatMap(legRows),grid=gridOf(verdict,plan).map(({fixture,cells})=>[short(fixture),...cells.map(cell=>cell?`${marks[cell.tone]} ${cell.words}`:"")]),flaky=legs.flatMap(({id,suites})=>suites.flatMap(({name,outcome,reason,flaky:cases})=>outcome==="flaky"&&!cases.
length?[[short(id),short(name),"",short(firstLine(reason))]]:cases.map(each=>[short(id),short(each.name),String(each.tries),short(firstLine(each.message??""))]))),notes=[...partialLines(plan),...plan.flags.untrusted?["This pull request has no secrets. An excusing local world runs the mock in place of real models."]:[],...[...baseNotes(verdict),...idleLines(plan)].map(line=>text(clip(line,1e3))),...legs.flatMap(({id,notes:own})=>own.map(note=>`${short(id)}: ${link(clip(note.text,1e3),note.url)}`)),
...verdict.ignored.map(why=>`Ignored: ${short(why)}`)],items=verdict.checks.toSorted((a,b)=>+a.passed-+b.passed).map(headline);items.push(...baseLines(plan,verdict).map(text));let{lost,removed}=baseSections(verdict),failures=failing.flatMap(leg=>leg.suites.flatMap(({name,failures:failures2})=>failures2.map(each=>({leg,name,each})))).sort((a,b)=>+(b.each.mark?.kind==="new")-+(a.each.mark?.kind==="new")),top=`${fit([{head:"",noun:"check",gap:`

`,items}],budget/2)}
`,rest=fit([tabled("",["Fixture",...plan.worlds],grid),{head:heading("Failures"),noun:"leg",gap:`

`,items:failing.map(leg=>legFailure(leg,rerun(leg)))},{head:heading("Failed cases"),noun:"failed case",gap:`

`,items:failures.map(({leg,name,each})=>failedCase(leg,name,each))},lost,removed,tabled("Flaky",["Leg","Case","Tries","The failed try"],flaky),...verdict.checks.flatMap(check=>check.claims.flatMap(claim=>claimSections(claim,check))),tabled("Scores and cost",MEASURE_HEAD,measureRows(verdict).map(row=>row.map(short))),tabled("Legs",["Leg","Outcome","Passed / failed / skipped","Time","Proof or excuse"],rows),list("Notes","note",notes)],budget-Buffer.byteLength(top));return top+rest}export{renderSummary};
