export const id = 465;
export const ids = [465];
export const modules = {

/***/ 465:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCollect: () => (/* binding */ runCollect)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/basics/lists.ts
var basics_lists = __webpack_require__(1014);
// EXTERNAL MODULE: ./src/basics/prose.ts
var prose = __webpack_require__(1168);
// EXTERNAL MODULE: ./src/config/config.ts
var config_config = __webpack_require__(1122);
;// CONCATENATED MODULE: ./src/cluster/gaps.ts

const REASONS = {
    absent: 'kubectl is not on the PATH',
    unreachable: 'kubectl cannot reach a cluster',
    rejected: "the cluster does not accept kubectl's credentials",
    forbidden: 'this account may not read them',
    slow: 'the cluster did not answer in time',
    large: 'they are over the size limit',
    unsupported: 'the cluster has no such kind',
    unredactable: "the config file's `redact` patterns are not known",
    other: 'kubectl gave no usable answer',
};
const MAX_NAMED = 12;
/** What was not collected, and why. */
class Gaps {
    byReason = new Map();
    add(subject, { reason, detail = '' }) {
        const known = this.byReason.get(reason) ?? { subjects: new Set(), detail };
        this.byReason.set(reason, known);
        known.subjects.add(subject);
    }
    /** When nothing could be read, one reason says it all. */
    addEverything(gap) {
        this.byReason.clear();
        this.add('everything', gap);
    }
    /** A sentence for each reason. Without kubectl's words, a diagnosis cannot take it for the job's failure. */
    sentences({ quotesKubectl }) {
        return [...this.byReason].map(([reason, { subjects, detail }]) => {
            const sentence = `Not collected, because ${REASONS[reason]}: ${(0,prose/* listed */.KE)([...subjects].sort(), MAX_NAMED)}.`;
            return quotesKubectl && detail !== '' && reason !== 'forbidden' ? `${sentence} It said: ${detail}` : sentence;
        });
    }
}

;// CONCATENATED MODULE: ./src/cluster/health.ts
const GOOD_CONDITIONS = new Set(['Ready', 'Available', 'Progressing']);
const BAD_CONDITIONS = new Set(['Failed', 'ReplicaFailure']);
const BAD_PHASES = new Set(['Pending', 'Failed', 'Unknown', 'Lost']);
/** The unhealthy first, taking turns by owner, so that one workload's replicas do not crowd out another. */
function byUrgency(objects) {
    const seen = new Map();
    // Events are listed oldest first, and the latest say most.
    const ranked = objects.toReversed().map((object) => {
        const { namespace, name, ownerReferences } = object.metadata;
        const health = isUnhealthy(object) ? 0 : 1;
        // An event is named after its object, with a suffix.
        const owner = [health, namespace, ownerReferences?.[0]?.name ?? name.replace(/\.[\da-f]+$/, '')].join();
        const turn = seen.get(owner) ?? 0;
        seen.set(owner, turn + 1);
        return { object, health, turn };
    });
    return ranked.sort((a, b) => a.health - b.health || a.turn - b.turn).map(({ object }) => object);
}
function isUnhealthy(object) {
    const { phase = '', conditions, replicas, readyReplicas = 0, numberUnavailable } = object.status ?? {};
    if (phase === 'Succeeded')
        return false;
    return (object.type === 'Warning' ||
        BAD_PHASES.has(phase) ||
        unhealthyContainers(object).length > 0 ||
        Number(replicas) > Number(readyReplicas) ||
        Number(numberUnavailable) > 0 ||
        (conditions ?? []).some(({ type, status }) => (status === 'True' ? BAD_CONDITIONS : GOOD_CONDITIONS).has(type)));
}
/** Those that have run, and have failed, have restarted or are not ready. */
function unhealthyContainers({ status }) {
    return [...(status?.initContainerStatuses ?? []), ...(status?.containerStatuses ?? [])].filter((container) => {
        const { terminated, running } = container.state ?? {};
        return hasRestarted(container) || (terminated ? terminated.exitCode !== 0 : running && !container.ready);
    });
}
function hasRestarted({ restartCount = 0, lastState }) {
    return restartCount > 0 || lastState?.terminated !== undefined;
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: ./src/basics/turns.ts
var turns = __webpack_require__(6391);
;// CONCATENATED MODULE: ./src/cluster/kubectl.ts


const AT_ONCE = 4;
const KEPT_OF_ERRORS = 4000;
const kubectl_REASONS = [
    ['forbidden', /\(Forbidden\)| is forbidden: /],
    ['rejected', /\(Unauthorized\)|must be logged in|provide credentials|getting credentials|Please enter Username/],
    ['unreachable', /connection to the server|Unable to connect|configuration has been provided|current-context/],
    ['unsupported', /doesn't have a resource type/],
];
// When the first commands all end so, no other would fare better.
const HOPELESS = new Set(['absent', 'unreachable', 'rejected', 'slow']);
/** The job's own kubectl, with only the two verbs that read. A few commands run at once, in the order asked. */
class Kubectl {
    env;
    limits;
    deadline;
    turns = new turns/* Turns */.P(AT_ONCE);
    hasAnswered = false;
    /** Why the cluster has answered nothing so far. While it is set, no command is started. */
    hopeless;
    constructor(env, limits) {
        this.env = env;
        this.limits = limits;
        this.deadline = Date.now() + limits.totalSeconds * 1000;
    }
    run(verb, ...args) {
        return this.turns.take(async () => {
            const answer = this.hopeless ?? (await this.start([verb, ...args]));
            const hopeless = typeof answer !== 'string' && HOPELESS.has(answer.reason) ? answer : undefined;
            this.hasAnswered ||= !hopeless;
            this.hopeless = this.hasAnswered ? undefined : hopeless;
            return answer;
        });
    }
    start(args) {
        const milliseconds = Math.min(this.limits.commandSeconds * 1000, this.deadline - Date.now());
        if (milliseconds <= 0)
            return Promise.resolve({ reason: 'slow' });
        return new Promise((resolve) => {
            const child = (0,external_node_child_process_.spawn)('kubectl', args, { env: this.env, stdio: ['ignore', 'pipe', 'pipe'] });
            const chunks = [];
            let size = 0;
            let errors = '';
            const finish = (answer) => {
                clearTimeout(timer);
                child.kill('SIGKILL');
                // A credential plugin can outlive kubectl, and hold these open.
                child.stdout.destroy();
                child.stderr.destroy();
                resolve(answer);
            };
            // Not `--request-timeout`, which makes kubectl overlook a pod's own service account.
            const timer = setTimeout(finish, milliseconds, { reason: 'slow' });
            child.stdout.on('data', (chunk) => {
                chunks.push(chunk);
                size += chunk.length;
                if (size > this.limits.answerBytes)
                    finish({ reason: 'large' });
            });
            child.stderr.setEncoding('utf8').on('data', (text) => (errors = (errors + text).slice(-KEPT_OF_ERRORS)));
            child.on('error', ({ code, message }) => {
                finish(code === 'ENOENT' ? { reason: 'absent' } : { reason: 'other', detail: message });
            });
            child.on('close', (status) => {
                finish(status === 0 ? Buffer.concat(chunks).toString() : gapOf(errors));
            });
        });
    }
}
/** kubectl logs each attempt at discovery, and ends with the reason. */
function gapOf(errors) {
    const reason = kubectl_REASONS.find(([, pattern]) => pattern.test(errors))?.[0] ?? 'other';
    return { reason, detail: errors.trim().split('\n').at(-1) ?? '' };
}

// EXTERNAL MODULE: ./src/basics/bytes.ts
var bytes = __webpack_require__(5472);
;// CONCATENATED MODULE: ./src/cluster/limits.ts

/** docs/collecting.md lists these. */
const DEFAULT_LIMITS = {
    totalSeconds: 90,
    commandSeconds: 20,
    /** Of what one command prints. */
    answerBytes: 64 * bytes/* MIB */.D6,
    /** Of one list of objects. */
    fileBytes: 8 * bytes/* MIB */.D6,
    containers: 40,
    logLines: 2000,
    logBytes: bytes/* MIB */.D6 / 4,
    lineLength: 16_000,
};

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 5 modules
var schemas = __webpack_require__(8395);
// EXTERNAL MODULE: ./src/basics/json.ts
var basics_json = __webpack_require__(213);
;// CONCATENATED MODULE: ./src/cluster/objects.ts


/** What Kubernetes allows in a name. Names become arguments and paths, so nothing else may pass. */
const NAME = /^[a-z\d][a-z\d.-]{0,252}$/;
const objects_text = schemas/* optional */.lqM(schemas/* string */.YjP());
const state = schemas/* optional */.lqM(schemas/* looseObject */._H3({ terminated: schemas/* optional */.lqM(schemas/* looseObject */._H3({ exitCode: schemas/* optional */.lqM(schemas/* number */.aig()) })) }));
const container = schemas/* looseObject */._H3({ name: schemas/* string */.YjP(), state, lastState: state, restartCount: schemas/* optional */.lqM(schemas/* number */.aig()) });
// Only the fields by which objects are chosen.
const object = schemas/* looseObject */._H3({
    metadata: schemas/* looseObject */._H3({
        name: schemas/* string */.YjP(),
        namespace: objects_text,
        ownerReferences: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* looseObject */._H3({ name: schemas/* string */.YjP() }))),
    }),
    status: schemas/* optional */.lqM(schemas/* looseObject */._H3({
        phase: objects_text,
        conditions: schemas/* nullish */.cl6(schemas/* array */.YOg(schemas/* looseObject */._H3({ type: schemas/* string */.YjP(), status: schemas/* string */.YjP() }))),
        initContainerStatuses: schemas/* optional */.lqM(schemas/* array */.YOg(container)),
        containerStatuses: schemas/* optional */.lqM(schemas/* array */.YOg(container)),
    })),
});
const list = schemas/* object */.Ikc({ items: schemas/* array */.YOg(object) });
/** The items of what `kubectl get -o json` printed, if it is a list. */
function itemsOf(json) {
    const parsed = (0,basics_json/* parsedJson */.U)(json);
    // What zod gives back has its fields in another order.
    return list.safeParse(parsed).success ? parsed.items : undefined;
}

;// CONCATENATED MODULE: ./src/cluster/lister.ts

const SERVICE_ACCOUNT = /system:serviceaccount:([a-z\d][a-z\d-]*):/;
/** Lists objects in the namespaces that were named; or else in all, or in as many as the account may. */
class Lister {
    kubectl;
    namespaces;
    gaps;
    constructor(kubectl, namespaces, gaps) {
        this.kubectl = kubectl;
        this.namespaces = namespaces;
        this.gaps = gaps;
    }
    /** Undefined when it could be listed nowhere. */
    async list(resource) {
        if (resource.isClusterWide)
            return this.merged(resource.name, [await this.get(resource)]);
        if (this.namespaces.length > 0) {
            const each = this.namespaces.map(async (namespace) => this.merged(`${resource.name} in ${namespace}`, [await this.get(resource, `--namespace=${namespace}`)]));
            const lists = (await Promise.all(each)).filter((items) => items !== undefined);
            return lists.length > 0 ? lists.flat() : undefined;
        }
        const all = await this.get(resource, '--all-namespaces');
        if (Array.isArray(all) || all.reason !== 'forbidden')
            return this.merged(resource.name, [all]);
        // kubectl knows its context's namespace, and the refusal names a service account's.
        const home = SERVICE_ACCOUNT.exec(all.detail ?? '')?.[1];
        const scopes = home === undefined ? [[]] : [[], [`--namespace=${home}`]];
        const items = this.merged(resource.name, await Promise.all(scopes.map((scope) => this.get(resource, ...scope))));
        if (items)
            this.gaps.add('other namespaces', all);
        return items;
    }
    merged(subject, answers) {
        const lists = answers.filter((answer) => Array.isArray(answer));
        const identityOf = ({ metadata }) => [metadata.namespace, metadata.name].join();
        if (lists.length > 0)
            return [...new Map(lists.flat().map((item) => [identityOf(item), item])).values()];
        const gap = answers.at(-1);
        if (gap.reason !== 'unsupported')
            this.gaps.add(subject, gap);
        return undefined;
    }
    async get({ name, worst }, ...scope) {
        const ask = async (...flags) => {
            const answer = await this.kubectl.run('get', name, ...scope, '--output=json', ...flags);
            return typeof answer === 'string' ? (itemsOf(answer) ?? { reason: 'other' }) : answer;
        };
        const all = await ask();
        if (Array.isArray(all) || worst === undefined || !['large', 'slow'].includes(all.reason))
            return all;
        const some = await ask(`--field-selector=${worst}`);
        if (Array.isArray(some))
            this.gaps.add(`some ${name}`, all);
        return some;
    }
}

;// CONCATENATED MODULE: ./src/cluster/logs.ts



/** The scrubbed ends of the logs of unhealthy containers, for as many of the first pods as the limits allow. */
async function logsOf(pods, { kubectl, scrubber, limits, gaps }) {
    const containers = pods
        .flatMap((pod) => {
        const { namespace = '', name } = pod.metadata;
        return unhealthyContainers(pod).map((container) => ({ namespace, pod: name, container }));
    })
        .filter(({ namespace, pod, container }) => [namespace, pod, container.name].every((name) => NAME.test(name)));
    const excess = containers.length - limits.containers;
    if (excess > 0)
        gaps.add(`the logs of ${(0,prose/* counted */.hS)(excess, 'more container')}`, { reason: 'large' });
    const logs = containers.slice(0, limits.containers).flatMap(({ namespace, pod, container }) => {
        const place = `${namespace}/${pod}/${container.name}`;
        const args = [pod, `--namespace=${namespace}`, `--container=${container.name}`, `--tail=${limits.logLines}`];
        const read = async (subject, suffix, ...flags) => {
            const answer = await kubectl.run('logs', ...args, ...flags);
            // Scrubbed as it comes, so that the time this takes counts towards the limit.
            if (typeof answer === 'string')
                return [{ path: `logs/${place}${suffix}`, text: scrubber.log(endOf(answer, limits)) }];
            gaps.add(`${subject} of ${place}`, answer);
            return [];
        };
        const current = read('the log', '.log');
        return hasRestarted(container) ? [current, read('the previous log', '.previous.log', '--previous')] : [current];
    });
    return (await Promise.all(logs)).flat();
}
/** No line loses its start, nor a word its end: half a secret would slip past redaction. */
function endOf(text, { logBytes, lineLength }) {
    const shortened = (line) => `${line.slice(0, Math.max(line.lastIndexOf(' ', lineLength), line.lastIndexOf(',', lineLength)) + 1)}…`;
    const lines = text.split('\n').map((line) => (line.length > lineLength ? shortened(line) : line));
    let room = logBytes + 1;
    return lines.slice(lines.findLastIndex((line) => (room -= Buffer.byteLength(line) + 1) < 0) + 1).join('\n');
}

// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(206);
// EXTERNAL MODULE: ./src/report/redact.ts + 7 modules
var redact = __webpack_require__(1787);
// EXTERNAL MODULE: ./src/report/redact/names.ts
var names = __webpack_require__(9446);
// EXTERNAL MODULE: ./src/report/redact/shapes.ts
var shapes = __webpack_require__(5622);
// EXTERNAL MODULE: ./src/report/redact/span.ts
var span = __webpack_require__(2504);
;// CONCATENATED MODULE: ./src/cluster/scrubber.ts






// Bulky, and of no use to a diagnosis.
const LEFT_OUT = new Set(['managedFields', 'images']);
// Others can hold anything, and some hold a copy of the whole object or of the command that made it.
const KEPT_ANNOTATION = /^(?:meta\.helm\.sh\/|helm\.sh\/hook|(?:deployment|storageclass|pv|volume)(?:\.beta)?\.kubernetes\.io\/)/;
// Free-form settings of a storage driver.
const SETTINGS = new Set(['parameters', 'options', 'volumeAttributes']);
const OPTION_NAME = /^(?:--[a-z][a-z.-]{0,60}(?:=|$)|-[A-Za-z]$)/;
const ONE_WORD = /^[A-Za-z][a-z]{0,11}$/;
const KNOWN_SECRETS = { objects: 100, max: 200, shortest: 8 };
/** Makes what a cluster holds fit for an artifact, which anyone who can read the repository can download. */
class Scrubber {
    findFurther;
    known = [];
    strings = new Map();
    /** The secrets in the job's variables and in the workloads' are also hidden where a program prints them bare. */
    constructor(workloads, env, findFurther) {
        this.findFurther = findFurther;
        const sources = workloads
            .slice(0, KNOWN_SECRETS.objects)
            .map(({ metadata, spec }) => ({ at: [metadata.namespace, metadata.name], spec }));
        const text = JSON.stringify([env, sources]);
        // When the password is also the name of something, hiding that name would only give the password away.
        const shown = JSON.stringify(this.object(sources));
        const isTelling = (secret) => (0,shapes/* looksChosen */.Jc)(secret) || !(ONE_WORD.test(secret) || shown.includes(secret));
        const generated = (text.match(/[\w+/-]{12,}/g) ?? []).filter(shapes/* isGenerated */.UK);
        this.known = worthSeeking([...textsAt((0,redact/* findSecrets */.dL)(text), text).filter(isTelling), ...generated]);
        this.strings.clear();
    }
    text(text) {
        return (0,redact/* redact */.E$)((0,plain/* visible */.R)(text), this.findKnown);
    }
    /** A secret that one line gives away is hidden in the others too. */
    log(log) {
        const text = (0,plain/* visible */.R)(log);
        const spans = (0,redact/* findSecrets */.dL)(text, this.findKnown);
        const repeats = worthSeeking(textsAt(spans, text)).filter(shapes/* looksChosen */.Jc);
        return (0,redact/* masked */.Iv)(text, [...spans, ...repeats.flatMap((secret) => (0,span/* occurrencesOf */.Og)(secret, text))]);
    }
    findKnown = (text) => [
        ...(this.findFurther?.(text) ?? []),
        ...this.known.flatMap((secret) => (0,span/* occurrencesOf */.Og)(secret, text)),
    ];
    /** No pattern can tell which of the values that a user passes to a program are secret, so they all go. */
    object(value, key = '') {
        if (typeof value === 'string')
            return this.field(key, value);
        if (typeof value !== 'object' || value === null)
            return value;
        if (Array.isArray(value)) {
            if (key !== 'command' && key !== 'args')
                return value.map((item) => this.object(item, key));
            return value.map((word, at) => this.argument(String(word), key === 'command' && at === 0));
        }
        const isHidden = (name) => SETTINGS.has(key) ||
            (key === 'annotations' && !KEPT_ANNOTATION.test(name)) ||
            ((key === 'env' || key === 'httpHeaders') && name === 'value');
        return Object.fromEntries(Object.entries(value)
            .filter(([name]) => !LEFT_OUT.has(name))
            .map(([name, inner]) => [name, isHidden(name) ? redact/* MASK */.v5 : this.object(inner, name)]));
    }
    argument(word, isProgram) {
        if (isProgram && /^[\w./-]+$/.test(word))
            return this.text(word);
        const option = OPTION_NAME.exec(word)?.[0] ?? '';
        return option === word ? word : option + redact/* MASK */.v5;
    }
    field(key, value) {
        const pair = JSON.stringify({ [key]: value });
        let scrubbed = this.strings.get(pair);
        if (scrubbed === undefined) {
            scrubbed = (0,names/* kindOfName */.f$)(key) && (0,redact/* findSecrets */.dL)(pair).length > 0 ? redact/* MASK */.v5 : this.text(value);
            this.strings.set(pair, scrubbed);
        }
        return scrubbed;
    }
}
function textsAt(spans, text) {
    return spans.map(({ start, end }) => text.slice(start, end));
}
function worthSeeking(secrets) {
    return (0,basics_lists/* distinct */.dM)(secrets)
        .filter(({ length }) => length >= KNOWN_SECRETS.shortest)
        .slice(0, KNOWN_SECRETS.max);
}

;// CONCATENATED MODULE: ./src/cluster/collect.ts













// Nothing else is ever asked for, and so no Secret or ConfigMap.
const FILES = {
    pods: [{ name: 'pods', worst: 'status.phase!=Running,status.phase!=Succeeded' }],
    events: [{ name: 'events', worst: 'type=Warning' }],
    nodes: [{ name: 'nodes', isClusterWide: true }],
    workloads: ['deployments', 'statefulsets', 'daemonsets', 'replicasets', 'jobs'].map((name) => ({ name })),
    claims: [{ name: 'persistentvolumeclaims' }, { name: 'resourceclaims' }],
    'storage-classes': [{ name: 'storageclasses', isClusterWide: true }],
    quotas: [{ name: 'resourcequotas' }, { name: 'limitranges' }],
};
const GAPS_FILE = 'not-collected.txt';
// As kubectl prints a list.
const INDENT = 4;
/** Saves a cluster's state, redacted. It throws only when the folder cannot be written. */
async function collectCluster(request) {
    const { folder, env, config, limits = DEFAULT_LIMITS } = request;
    const kubectl = new Kubectl(env, limits);
    const gaps = new Gaps();
    const namespaces = (0,basics_lists/* distinct */.dM)(request.namespaces);
    const mistakes = namespaces.filter((name) => !NAME.test(name)).map((name) => `"${name}" is not a namespace's name.`);
    const valid = namespaces.filter((name) => NAME.test(name));
    if (valid.length === 0 && mistakes.length > 0)
        return { files: [], warnings: mistakes };
    const lists = await listsOf(new Lister(kubectl, valid, gaps));
    if (kubectl.hopeless)
        gaps.addEverything(kubectl.hopeless);
    const pods = lists.get('pods') ?? [];
    const scrubber = new Scrubber(byUrgency([...pods, ...(lists.get('workloads') ?? [])]), env, config.findSecrets);
    const files = [];
    const save = async (path, text) => {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(folder, path)), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(folder, path), text);
        files.push(path);
    };
    for (const [name, objects] of lists) {
        const items = fitting(objects, scrubber, limits.fileBytes);
        const excess = objects.length - items.length;
        if (excess > 0)
            gaps.add(`${(0,prose/* counted */.hS)(excess, 'item')} of ${name}.json`, { reason: 'large' });
        await save(`${name}.json`, `${JSON.stringify({ apiVersion: 'v1', items, kind: 'List' }, null, INDENT)}\n`);
    }
    if (config.hasUnknownSecrets)
        gaps.add('logs', { reason: 'unredactable' });
    const logs = config.hasUnknownSecrets ? [] : await logsOf(byUrgency(pods), { kubectl, scrubber, limits, gaps });
    for (const { path, text } of logs)
        await save(path, text);
    const said = (quotesKubectl) => [...mistakes, ...gaps.sentences({ quotesKubectl })].map((sentence) => scrubber.text(sentence));
    if (files.length > 0 && said(false).length > 0)
        await save(GAPS_FILE, `${said(false).join('\n')}\n`);
    return { files, warnings: [...(0,config_config/* warningsOf */.nZ)(config), ...said(true)] };
}
/** The objects of each file, but for the files of which nothing could be listed. */
async function listsOf(lister) {
    const entries = Object.entries(FILES).map(async ([name, resources]) => {
        const each = (await Promise.all(resources.map((resource) => lister.list(resource)))).filter((items) => !!items);
        return each.length > 0 ? [[name, each.flat()]] : [];
    });
    return new Map((await Promise.all(entries)).flat());
}
/** The most urgent objects that fit in a file, scrubbed and in their first order. */
function fitting(objects, scrubber, maxBytes) {
    const kept = new Map();
    let room = maxBytes;
    for (const object of byUrgency(objects)) {
        const scrubbed = scrubber.object(object);
        // Nested as in the file, for its indentation.
        room -= Buffer.byteLength(JSON.stringify([[scrubbed]], null, INDENT));
        if (room < 0)
            break;
        kept.set(object, scrubbed);
    }
    return objects.flatMap((object) => kept.get(object) ?? []);
}

// EXTERNAL MODULE: ./src/cli/exit.ts
var exit = __webpack_require__(7632);
// EXTERNAL MODULE: ./src/cli/find-config.ts + 1 modules
var find_config = __webpack_require__(5907);
// EXTERNAL MODULE: ./src/cli/output.ts + 10 modules
var output = __webpack_require__(3218);
;// CONCATENATED MODULE: ./src/cli/collect.ts





/** Trouble with the cluster is only a warning, so that collecting never fails a job. */
async function runCollect({ folder, namespaces, config: named }) {
    const config = await (0,find_config/* findConfig */.u)(named);
    const { files, warnings } = await collectCluster({ folder, namespaces, env: process.env, config });
    for (const warning of warnings)
        (0,output/* printProblem */.JN)(warning);
    await (0,output/* print */.yy)(files.map((file) => `${(0,external_node_path_.join)(folder, file)}\n`).join(''));
    return exit/* EXIT */.d.done;
}


/***/ })

};
