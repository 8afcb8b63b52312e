export const id = 523;
export const ids = [523];
export const modules = {

/***/ 6523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  explainRemote: () => (/* binding */ explainRemote)
});

// EXTERNAL MODULE: ./src/cli/arguments.ts
var cli_arguments = __webpack_require__(1506);
// EXTERNAL MODULE: ./src/cli/checkout.ts
var cli_checkout = __webpack_require__(2788);
;// CONCATENATED MODULE: ./src/cli/remote/address.ts

const PATH = /^\/([\w-]+)\/([\w.-]+)(\/.*)$/;
const RUN = /^\/actions\/runs\/(\d{1,15})(?:\/attempts\/(\d{1,15}))?(?:\/job\/(\d{1,15}))?(?:\/|$)/;
const PULL = /^\/pull\/(\d{1,15})(?:\/|$)/;
/** Reads the address of a run, an attempt, a job or a pull request, as a browser shows it. */
function parseAddress(address) {
    const url = URL.canParse(address) ? new URL(address) : undefined;
    const [, owner, repo, rest = ''] = PATH.exec(url?.pathname ?? '') ?? [];
    if (url && owner && repo) {
        const hosted = { host: url.host, repository: { owner, repo } };
        const [, pull] = PULL.exec(rest) ?? [];
        if (pull)
            return { ...hosted, pullNumber: Number(pull) };
        const [, run, attempt, job] = RUN.exec(rest) ?? [];
        const pullNumber = numberIn(url.searchParams.get('pr'));
        if (run)
            return { ...hosted, runId: Number(run), attempt: numberIn(attempt), jobId: numberIn(job), pullNumber };
    }
    throw new cli_arguments/* UsageError */.eb("a run's address looks like https://github.com/OWNER/REPO/actions/runs/ID,\n" +
        "and a pull request's like https://github.com/OWNER/REPO/pull/NUMBER");
}
function numberIn(text) {
    return /^\d{1,15}$/.test(text ?? '') ? Number(text) : undefined;
}

// EXTERNAL MODULE: ./src/basics/prose.ts
var prose = __webpack_require__(1168);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 22 modules
var github = __webpack_require__(2413);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
;// CONCATENATED MODULE: ./src/github/github-error.ts

/** A failed request. Its message can follow a colon in a sentence, and never holds a token or a signed URL. */
class GitHubError extends Error {
    /** Absent when no reply came from GitHub. */
    status;
    host;
    /** The same request may succeed later. */
    transient;
    /** How long GitHub asked to be left alone. */
    retryAfterMs;
    /** The file that was asked for has expired, or was never stored. */
    isMissing;
    lacksPermission;
    constructor(message, details = {}) {
        super(message);
        this.status = details.status;
        this.host = details.host ?? 'api';
        this.transient = details.transient ?? false;
        this.retryAfterMs = details.retryAfterMs;
        this.isMissing = details.isMissing ?? false;
        this.lacksPermission = details.lacksPermission ?? false;
    }
}
/** GitHub's advice for a rate limit that comes with no header. */
const UNSTATED_RATE_LIMIT_MS = 60_000;
/** Says why the API refused a request that needs `permission`, and whether to try again. */
function explainRefusal(refusal, permission, now) {
    const { status } = refusal;
    const reason = reasonOf(refusal);
    if (status === 403 && reason.startsWith('Resource not accessible')) {
        return new GitHubError(`the token lacks the \`${permission}\` permission`, { status, lacksPermission: true });
    }
    // It would pass for GitHub's word that there is no such thing.
    if (status === 404 && isWebPage(refusal.headers))
        return notFromGitHub('api');
    const retryAfterMs = requestedPause(refusal, reason, now);
    const transient = status >= 500 || retryAfterMs !== undefined;
    return new GitHubError(`GitHub answered ${status} (${reason})`, { status, transient, retryAfterMs });
}
function isWebPage(headers) {
    return String(headers['content-type']).startsWith('text/html');
}
function notFromGitHub(host) {
    return new GitHubError("the reply was not GitHub's, but a page such as a proxy sends", { host, transient: true });
}
/** A gateway's error is a page of HTML, so only a JSON message is worth repeating. */
function reasonOf({ status, data }) {
    const message = typeof data === 'object' && data !== null && 'message' in data ? data.message : undefined;
    return typeof message === 'string' ? message : (external_node_http_.STATUS_CODES[status] ?? 'no reason given');
}
function requestedPause({ status, headers }, reason, now) {
    const retryAfter = Number(headers['retry-after']);
    if (retryAfter >= 0)
        return retryAfter * 1000;
    if (status !== 403 && status !== 429)
        return undefined;
    const reset = Number(headers['x-ratelimit-reset']);
    if (headers['x-ratelimit-remaining'] === '0' && reset > 0)
        return Math.max(0, reset * 1000 - now);
    return status === 429 || /rate limit/i.test(reason) ? UNSTATED_RATE_LIMIT_MS : undefined;
}
/** For what is only nice to know. */
async function unlessRefused(request) {
    try {
        return await request;
    }
    catch (error) {
        if (error instanceof GitHubError)
            return undefined;
        throw error;
    }
}
/** Undefined when GitHub says that there is no such thing. */
async function github_error_unlessNotFound(request) {
    try {
        return await request;
    }
    catch (error) {
        if (error instanceof GitHubError && error.status === 404)
            return undefined;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/github/quota.ts

/** So many requests go to reading even when few are left, or there would be nothing to publish. */
const MIN_FOR_READING = 8;
const HOUR_MS = 3_600_000;
/** A timer can fire a little before the clock says that it is due. */
const TIMER_SLACK_MS = 50;
/** Follows what GitHub says is left of the hour's requests, which all of a repository's workflows share. */
class Quota {
    reserve;
    hour;
    /** `reserve` is how many requests to leave for others. */
    constructor(reserve) {
        this.reserve = reserve;
    }
    /** Infinite where GitHub states no limit. */
    left(now) {
        const { hour } = this;
        return hour && hour.endsAt - now > TIMER_SLACK_MS ? hour.remaining - hour.reserve : Infinity;
    }
    note(headers, now) {
        const remaining = Number(headers['x-ratelimit-remaining']);
        // GraphQL has a limit of its own.
        if (Number.isNaN(remaining) || (headers['x-ratelimit-resource'] ?? 'core') !== 'core')
            return;
        if (this.hour && this.left(now) < Infinity) {
            // Replies overtake each other.
            this.hour.remaining = Math.min(this.hour.remaining, remaining);
            return;
        }
        const reserve = Math.min(this.reserve, Math.max(remaining - MIN_FOR_READING, Math.ceil(remaining / 2)));
        this.hour = { remaining, reserve, endsAt: Number(headers['x-ratelimit-reset']) * 1000 || now + HOUR_MS };
    }
    /** Counts a request as it is sent, or throws if it would be taken from the reserve. */
    spend(now) {
        if (!this.hour || this.reserve === 0)
            return;
        if (this.left(now) <= 0) {
            throw new GitHubError("GitHub's rate limit is nearly reached, and the requests left are kept for publishing", {
                transient: true,
                retryAfterMs: this.hour.endsAt - now,
            });
        }
        this.hour.remaining--;
    }
}

;// CONCATENATED MODULE: ./src/github/rate-limits.ts


/**
 * Remembers GitHub's requests to be left alone, so that one refused download is not followed by hundreds.
 * They are kept by permission, which leaves the check and the comment a try each.
 */
class RateLimits {
    limits = new Map();
    note(permission, refusal, now) {
        if (refusal.retryAfterMs !== undefined)
            this.limits.set(permission, { refusal, endsAt: now + refusal.retryAfterMs });
    }
    /** Refuses as GitHub would, with the time that is left. */
    throwIfInForce(permission, now) {
        const limit = this.limits.get(permission);
        if (!limit || limit.endsAt - now <= TIMER_SLACK_MS)
            return;
        const { message, status } = limit.refusal;
        throw new GitHubError(message, { status, transient: true, retryAfterMs: limit.endsAt - now });
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./src/github/retrier.ts


const SYSTEM_CLOCK = { now: () => Date.now(), sleep: promises_.setTimeout };
const MAX_ATTEMPTS = 4;
const FIRST_PAUSE_MS = 500;
const PATIENCE_MS = 150_000;
/** After so many requests have failed every attempt with one status, trying again evidently does not cure it. */
const MAX_GIVEN_UP = 4;
/** A quicker failure loses little time, however often it comes. */
const SLOW_FAILURE_MS = 2000;
/** Where a request is cut off. GitHub itself gives up on one after ten seconds. */
const MAX_ATTEMPT_MS = 20_000;
/** Backs off between attempts, within one budget of lost time for all the requests that share it. */
class Retrier {
    clock;
    patienceMs;
    lostMs = 0;
    /** Requests run side by side, and time that they lose together counts once. */
    countedUntil = 0;
    givenUp = new Map();
    abandoned = new Map();
    constructor(clock = SYSTEM_CLOCK, patienceMs = PATIENCE_MS) {
        this.clock = clock;
        this.patienceMs = patienceMs;
    }
    /** One that never tries again. */
    static impatient() {
        return new Retrier(SYSTEM_CLOCK, 0);
    }
    async run(attempt) {
        for (let failures = 1;; failures++) {
            const startedAt = this.clock.now();
            try {
                return await attempt();
            }
            catch (error) {
                await this.pauseOrThrow(error, failures, startedAt);
            }
        }
    }
    /** Waits until the next attempt is due, or throws `error` if there is to be none. */
    async pauseOrThrow(error, failures, lastProgressAt) {
        if (!(error instanceof GitHubError) || !error.transient)
            throw error;
        const now = this.clock.now();
        this.lose(lastProgressAt, now);
        const pauseMs = Math.max(error.retryAfterMs ?? 0, FIRST_PAUSE_MS * 2 ** (failures - 1));
        const spareMs = this.patienceMs - this.lostMs - this.costOf(now, now + pauseMs);
        if (now - lastProgressAt >= SLOW_FAILURE_MS && spareMs < MAX_ATTEMPT_MS)
            this.abandoned.set(error.host, error);
        const givenUp = this.givenUp.get(error.status) ?? 0;
        if (failures >= MAX_ATTEMPTS)
            this.givenUp.set(error.status, givenUp + 1);
        const isFutile = failures >= MAX_ATTEMPTS || givenUp >= MAX_GIVEN_UP || this.abandoned.has(error.host);
        if (isFutile || spareMs < 0)
            throw error;
        this.lose(now, now + pauseMs);
        await this.clock.sleep(pauseMs);
    }
    /** A host that is slow to fail is asked nothing more, once the time left would not cover another failure. */
    throwIfAbandoned(host) {
        const last = this.abandoned.get(host);
        if (last)
            throw new GitHubError(`it was given up, after too long a wait in which ${last.message}`, { host });
    }
    lose(from, to) {
        this.lostMs += this.costOf(from, to);
        this.countedUntil = Math.max(this.countedUntil, to);
    }
    costOf(from, to) {
        return Math.max(0, to - Math.max(from, this.countedUntil));
    }
}

;// CONCATENATED MODULE: ./src/github/client.ts





/** The largest page that GitHub serves. */
const FULL_PAGES = { per_page: 100 };
/** The API of one repository. Whatever goes wrong with a request is thrown as a `GitHubError`. */
class GitHubClient {
    repository;
    retrier;
    rateLimits = new RateLimits();
    quota;
    octokit;
    constructor({ token, apiUrl, repository }, { budget, reserve = 0 } = {}) {
        // fetch would refuse it with an error that quotes it.
        if (/[^ -~]/.test(token.trim()))
            throw new Error('The GitHub token holds a line break or another stray character.');
        this.retrier = budget ? Retrier.impatient() : new Retrier();
        this.repository = repository;
        this.quota = new Quota(reserve);
        this.octokit = (0,github/* getOctokit */.Q)(token, { baseUrl: apiUrl, userAgent: 'faultmark' });
        // A hook, because a `request` option would replace the toolkit's proxy-aware fetch.
        this.octokit.hook.before('request', (options) => {
            const timeoutMs = Math.min(MAX_ATTEMPT_MS, budget?.spend() ?? Infinity);
            options.request = { ...options.request, signal: AbortSignal.timeout(timeoutMs) };
        });
        // Octokit passes on whatever is not whole JSON, which its paging takes for an empty list.
        this.octokit.hook.after('request', ({ status, headers, data }) => {
            this.quota.note(headers, Date.now());
            const isJson = headers['content-type']?.includes('json') === true;
            if (status < 300 && isJson && typeof data === 'string' && (status === 200 || data !== '')) {
                throw new GitHubError("GitHub's reply was cut short", { transient: true });
            }
            if (status === 200 && (!isJson || holdsNoAnswer(data)))
                throw notFromGitHub('api');
        });
    }
    /** How many more requests the rate limit allows this client. */
    get requestsLeft() {
        return this.quota.left(Date.now());
    }
    /** Runs `requests`, from the start again after a transient failure, so they must be safe to repeat. */
    call(permission, requests) {
        return this.retrier.run(() => this.callOnce(permission, requests));
    }
    async callOnce(permission, requests) {
        this.retrier.throwIfAbandoned('api');
        this.rateLimits.throwIfInForce(permission, Date.now());
        // The few look-ups in the repository place the annotations, which is what the reserve is for.
        if (permission !== 'contents: read')
            this.quota.spend(Date.now());
        try {
            return await requests(this.octokit);
        }
        catch (error) {
            if (!isRequestError(error))
                throw error;
            if (!error.response)
                throw new GitHubError(`GitHub did not answer (${error.message})`, { transient: true });
            const refusal = explainRefusal(error.response, permission, Date.now());
            if (refusal.retryAfterMs === undefined)
                this.quota.note(error.response.headers, Date.now());
            this.rateLimits.note(permission, refusal, Date.now());
            throw refusal;
        }
    }
}
/** A proxy's stand-in for a reply: nothing, or only its excuse. */
function holdsNoAnswer(data) {
    if (typeof data !== 'object' || data === null)
        return true;
    return !Array.isArray(data) && Object.keys(data).every((field) => ['error', 'message', 'code'].includes(field));
}
function isRequestError(error) {
    return error instanceof Error && error.name === 'HttpError';
}

;// CONCATENATED MODULE: ./src/github/runs.ts

async function fetchRun(client, id) {
    const { data } = await client.call('actions: read', (octokit) => octokit.rest.actions.getWorkflowRun({ ...client.repository, run_id: id }));
    return describedRun(data);
}
async function fetchAttempt(client, id, attempt) {
    const { data } = await client.call('actions: read', (octokit) => octokit.rest.actions.getWorkflowRunAttempt({ ...client.repository, run_id: id, attempt_number: attempt }));
    return describedRun(data);
}
/** Newest first. */
async function listCommitRuns(client, sha) {
    // GitHub ends a filtered list at 1,000.
    const runs = await client.call('actions: read', (octokit) => octokit.paginate(octokit.rest.actions.listWorkflowRunsForRepo, {
        ...client.repository,
        ...FULL_PAGES,
        head_sha: sha,
    }));
    return runs.map(describedRun).sort((a, b) => b.id - a.id);
}
/** One page of the runs of every workflow on a branch of this repository, or of the fork `owner/name`. */
async function listRecentRuns(client, branch, fork) {
    const { data } = await client.call('actions: read', (octokit) => octokit.rest.actions.listWorkflowRunsForRepo({ ...client.repository, ...FULL_PAGES, branch }));
    // The filter goes by the branch's name alone. Ids are compared, since a remote may have a repository's old name.
    const isOfBranch = ({ head_repository: head, repository }) => fork === undefined ? head?.id === repository?.id : head?.full_name.toLowerCase() === fork.toLowerCase();
    return data.workflow_runs.filter(isOfBranch).map(describedRun);
}
function hasFailed({ conclusion }) {
    return conclusion === 'failure' || conclusion === 'timed_out' || conclusion === 'startup_failure';
}
/** A workflow that runs for a push and for its pull request gives two checks, and neither replaces the other. */
function isSameCheck(a, b) {
    return (a.workflowPath ?? a.workflow) === (b.workflowPath ?? b.workflow) && a.event === b.event;
}
/** Asks once, because a request whose reply was lost may have gone through. */
async function rerunFailedJobs(client, id) {
    await client.callOnce('actions: write', (octokit) => octokit.rest.actions.reRunWorkflowFailedJobs({ ...client.repository, run_id: id }));
}
function describedRun(run) {
    // The list also holds pull requests from this branch into other repositories, whose numbers mean nothing here.
    const pulls = (run.pull_requests ?? []).filter((pull) => pull.base?.repo?.id === run.repository?.id);
    // GitHub lists those with the same branch or commit. A fork chooses both, and its own is never among them.
    const isFromFork = run.head_repository?.id !== undefined && run.head_repository.id !== run.repository?.id;
    const pull = pulls.length === 1 && !isFromFork ? pulls[0] : undefined;
    return {
        id: run.id,
        attempt: run.run_attempt ?? 1,
        workflow: run.name ?? run.path ?? `Run ${run.id}`,
        workflowPath: run.path?.replace(/@.*/, ''),
        headSha: run.head_sha,
        url: run.html_url,
        event: run.event,
        conclusion: run.conclusion ?? undefined,
        branch: run.head_repository && run.head_branch
            ? { repository: run.head_repository.full_name, name: run.head_branch }
            : undefined,
        pullNumber: pull?.number,
        baseBranch: pull?.base?.ref,
    };
}

// EXTERNAL MODULE: ./src/report/clean.ts + 1 modules
var clean = __webpack_require__(3980);
// EXTERNAL MODULE: ./src/cli/output.ts + 10 modules
var output = __webpack_require__(3218);
// EXTERNAL MODULE: ./src/basics/lists.ts
var lists = __webpack_require__(1014);
;// CONCATENATED MODULE: ./src/github/pull-requests.ts


const QUEUE_BRANCH = /^gh-readonly-queue\/(?<baseBranch>.+)\/pr-(?<number>\d+)-[0-9a-f]+$/;
/** Finds the pull request that a run is about, from what GitHub says and never from what the run produced. */
async function findPullRequest(client, run) {
    if (run.event === 'merge_group') {
        // The queue tests a commit of its own, which is never the pull request's head.
        const { number, baseBranch } = QUEUE_BRANCH.exec(run.branch?.name ?? '')?.groups ?? {};
        return number === undefined ? undefined : { number: Number(number), baseBranch };
    }
    if (run.event !== 'push' && !run.event.startsWith('pull_request'))
        return undefined;
    if (run.pullNumber !== undefined)
        return byNumber(client, run.pullNumber, run.headSha);
    return run.branch && byBranch(client, run.branch, run.headSha);
}
async function fetchPullHead(client, number) {
    const { head } = await fetchPull(client, number);
    return { sha: head.sha, branch: head.ref };
}
async function fetchPull(client, number) {
    const { data } = await client.call('pull-requests: read', (octokit) => octokit.rest.pulls.get({ ...client.repository, pull_number: number }));
    return data;
}
async function byNumber(client, number, sha) {
    try {
        return pullOf(await fetchPull(client, number), sha);
    }
    catch (error) {
        if (!(error instanceof GitHubError))
            throw error;
        // The number is all that a comment needs, and one that names an older commit is better than none.
        return { number };
    }
}
async function byBranch(client, branch, sha) {
    const owner = branch.repository.replace(/\/.*/, '');
    const listed = await client.call('pull-requests: read', (octokit) => octokit.paginate(octokit.rest.pulls.list, {
        ...client.repository,
        ...FULL_PAGES,
        state: 'open',
        head: `${owner}:${branch.name}`,
    }));
    // One owner can have several forks, and a deleted fork is null in spite of its type.
    const pulls = listed.filter(({ head }) => head.repo?.full_name === branch.repository);
    const pull = pulls.find(({ head }) => head.sha === sha) ?? pulls[0];
    return pull && pullOf(pull, sha);
}
function pullOf(pull, sha) {
    const hasNewerCommit = pull.head.sha !== sha;
    const mergeSha = hasNewerCommit ? undefined : (pull.merge_commit_sha ?? undefined);
    return { number: pull.number, hasNewerCommit, baseBranch: pull.base.ref, mergeSha };
}

// EXTERNAL MODULE: ./src/diagnosis/finding.ts
var finding = __webpack_require__(948);
;// CONCATENATED MODULE: ./src/report/combine.ts


/**
 * One report for several runs of one commit. If some failed it is about those, and its `run` is the first of them.
 * `partial` says that there were more runs.
 */
function combineReports(all, { partial }) {
    const failed = all.filter(({ outcome }) => outcome === 'failed');
    const shown = failed.length > 0 ? failed : all;
    const hasPassed = !partial && all.every(({ outcome }) => outcome === 'passed');
    return {
        tool: 'faultmark',
        version: 1,
        outcome: failed.length > 0 ? 'failed' : hasPassed ? 'passed' : 'unknown',
        partial: partial || all.some((report) => report.partial),
        run: shown[0]?.run,
        jobs: shown.flatMap((report) => (shown.length > 1 ? jobsWithWorkflow(report) : report.jobs)),
        findings: joinAlike(shown.flatMap(({ findings }) => findings)).sort(finding/* byRole */.IJ),
        warnings: (0,lists/* distinct */.dM)(all.flatMap(({ warnings }) => warnings)),
    };
}
/** Named as on a pull request's page, since two workflows can each have a `test`. */
function jobsWithWorkflow({ jobs, run }) {
    return jobs.map((job) => ({ ...job, name: run ? `${run.workflow} / ${job.name}` : job.name }));
}
/** A failure in two runs is one finding, unless something that is said of it holds for only one. */
function joinAlike(findings) {
    return (0,lists/* groupBy */.$z)(findings, ({ role, fingerprint, transient, tests, history, origin }) => JSON.stringify([role, fingerprint, transient, tests?.toSorted(), history?.label, origin?.kind])).map((alike) => alike.reduce(join));
}
function join(first, second) {
    return {
        ...first,
        count: first.count + second.count,
        jobs: [...first.jobs, ...second.jobs],
        step: first.step === second.step ? first.step : undefined,
    };
}

;// CONCATENATED MODULE: ./src/cli/remote/wording.ts


/** Adds what a reader must know of the choice of runs. As warnings, they are in every format. */
function withNotes(analysis, notes) {
    return { ...analysis, report: (0,clean/* withWarnings */.oV)(analysis.report, notes) };
}
/** "passed", "is still going" or "ended as `cancelled`". */
function resultOf({ conclusion }) {
    if (conclusion === undefined)
        return 'is still going';
    if (conclusion === 'action_required')
        return 'waits for approval';
    return { success: 'passed', failure: 'failed' }[conclusion] ?? `ended as ${(0,prose/* code */.aY)(conclusion)}`;
}

;// CONCATENATED MODULE: ./src/cli/remote/pull-request.ts






/** Each may take some tens of requests. */
const MAX_RUNS = 10;
/** Explains what failed on a pull request's head commit, in one report. */
async function explainPullRequest(remote, pullNumber) {
    const head = await remote.fetch(`pull request ${pullNumber}`, (client) => fetchPullHead(client, pullNumber));
    const commit = `commit ${(0,prose/* shortSha */.Fu)(head.sha)}`;
    const onCommit = await remote.fetch(`the runs of ${commit}`, (client) => listCommitRuns(client, head.sha));
    // Another branch can be at the same commit.
    const runs = latestOfEach(onCommit.filter(({ branch }) => !branch || branch.name === head.branch));
    if (runs.length === 0)
        throw new Error(`no workflow has run on ${commit}, the head of pull request ${pullNumber}`);
    // A run that is unfinished or cancelled can hold a failed job too.
    const notPassed = runs
        .filter(({ conclusion }) => conclusion !== 'success')
        .sort((a, b) => Number(hasFailed(b)) - Number(hasFailed(a)));
    const analyses = [];
    const notes = [];
    // If all passed, any one of them gives the report that says so.
    for (const run of notPassed.length > 0 ? notPassed.slice(0, MAX_RUNS) : runs.slice(0, 1)) {
        // GitHub ties no run to a pull request that is closed, or from a fork.
        const analysis = await remote.explain({ run: { ...run, pullNumber } });
        analyses.push(analysis);
        if (run.conclusion === undefined || analysis.report.outcome === 'unknown')
            notes.push(`${(0,prose/* code */.aY)(run.workflow)} ${resultOf(run)}: ${run.url}`);
    }
    const unread = notPassed.slice(MAX_RUNS).map(({ workflow }) => (0,prose/* code */.aY)(workflow));
    if (unread.length > 0)
        notes.push(`${(0,prose/* counted */.hS)(unread.length, 'more run')} went unread: ${(0,prose/* listed */.KE)(unread)}.`);
    const report = combineReports(analyses.map((each) => each.report), { partial: unread.length > 0 });
    if (report.outcome === 'unknown' && !report.partial)
        notes.unshift(`No job has been seen to fail on ${commit}.`);
    const filesRead = (0,lists/* sum */.cz)(analyses.map((each) => each.filesRead));
    const jobFindingsOf = (finding) => analyses.flatMap((each) => each.jobFindingsOf(finding));
    return withNotes({ report, filesRead, jobFindingsOf }, notes);
}
function latestOfEach(newestFirst) {
    const ran = newestFirst.filter(({ conclusion }) => conclusion !== 'skipped');
    return ran.filter((run) => run === ran.find((other) => isSameCheck(run, other)));
}

;// CONCATENATED MODULE: ./src/cli/remote/branch.ts






/** Explains the latest failed run of the branch that is checked out. */
async function explainBranch({ branch, pushedTo, parents, pullNumber, headSha }, open) {
    if (pullNumber !== undefined)
        return explainPullRequest(await open(pushedTo), pullNumber);
    const runs = [];
    for (const hosted of [pushedTo, ...parents]) {
        const remote = await open(hosted);
        const fork = hosted === pushedTo ? undefined : nameOf(pushedTo);
        const listed = await remote.fetch(nameOf(hosted), (client) => listRecentRuns(client, branch, fork));
        runs.push(...listed.map((run) => ({ ...run, remote })));
    }
    // One GitHub numbers the runs of all its repositories in order.
    runs.sort((a, b) => b.id - a.id);
    const run = runs.find(hasFailed);
    if (!run)
        throw new Error(clean/* CLEANER */.VI.line(noFailure(runs, `the branch ${branch} of ${nameOf(pushedTo)}`)));
    (0,output/* printProblem */.JN)(clean/* CLEANER */.VI.line(`the latest failed run of ${branch} is ${run.url}`));
    return withNotes(await run.remote.explain({ run }), reasonsToDoubt(run, runs, headSha));
}
function noFailure(runs, branch) {
    if (runs.length === 0)
        return `${branch} has no runs; has it been pushed?`;
    const going = runs.filter(({ conclusion }) => conclusion === undefined).length;
    const among = `${branch} has no failure in its last ${(0,prose/* counted */.hS)(runs.length, 'run')}`;
    return going === 0 ? among : `${among}, with ${going} still going`;
}
/** Why the failure may be a thing of the past. */
function reasonsToDoubt(run, runs, headSha) {
    const later = runs.filter((other) => other.id > run.id && isSameCheck(run, other));
    const next = later.find(({ conclusion }) => conclusion === 'success') ?? later.find(({ conclusion }) => !conclusion);
    return [
        ...(next ? [`A later run of ${(0,prose/* code */.aY)(run.workflow)} ${resultOf(next)}: ${next.url}`] : []),
        ...(headSha === undefined || headSha === run.headSha
            ? []
            : [`This run is of commit ${(0,prose/* shortSha */.Fu)(run.headSha)}, and your checkout is at ${(0,prose/* shortSha */.Fu)(headSha)}.`]),
    ];
}
function nameOf({ repository: { owner, repo } }) {
    return `${owner}/${repo}`;
}

// EXTERNAL MODULE: ./src/cli/output-of.ts
var output_of = __webpack_require__(8035);
;// CONCATENATED MODULE: ./src/cli/remote/checked-out.ts
// What Git knows of the current branch. Nothing here uses the network.


const PARENT_REMOTES = ['upstream', 'origin'];
const INSTEAD = 'name a log, or the address of a run or a pull request';
/** `scheme://user@host:port/owner/repo.git`, or ssh's short form, `user@host:owner/repo.git`. */
const REMOTE_URL = /^(?:(?<scheme>[a-z+]+):\/\/)?(?:[^/]*@)?(?<host>\w[\w.-]*)(?::\d+\/|:\/?|\/)(?<owner>[\w-]+)\/(?<repo>[\w.-]+?)(?:\.git)?\/?$/;
const SSH_TIMEOUT_MS = 5000;
async function checkedOutIn(checkout, server) {
    const git = async (...args) => (await (0,output_of/* outputOf */.j)('git', ['-C', checkout, ...args]))?.trim();
    const remotes = (await git('remote'))?.split('\n').filter(Boolean);
    if (!remotes)
        throw new cli_arguments/* UsageError */.eb(`Git is not installed, or cannot read this checkout; ${INSTEAD}`);
    const local = (await git('symbolic-ref', '--quiet', 'HEAD'))?.replace(/^refs\/heads\//, '');
    if (local === undefined)
        throw new cli_arguments/* UsageError */.eb(`HEAD is detached, so there is no current branch; ${INSTEAD}`);
    const followed = await git('config', `branch.${local}.remote`);
    const remote = [
        await git('config', `branch.${local}.pushRemote`),
        await git('config', 'remote.pushDefault'),
        followed,
        remotes.includes('origin') ? 'origin' : remotes[0],
    ].find((name) => name !== undefined && name !== '.');
    if (remote === undefined)
        throw new cli_arguments/* UsageError */.eb(`this checkout has no remote; ${INSTEAD}`);
    const pushedTo = await repositoryAt(remote, git, server);
    // Its address is not quoted, as it can hold a password.
    if (!pushedTo)
        throw new cli_arguments/* UsageError */.eb(`the remote of the branch ${local} is not a repository on GitHub; ${INSTEAD}`);
    // A branch that was started from `origin/main` still follows that, once pushed under its own name.
    const hasOwnName = (await git('show-ref', '--verify', `refs/remotes/${remote}/${local}`)) !== undefined;
    const upstream = remote === followed && !hasOwnName ? await git('config', `branch.${local}.merge`) : undefined;
    const [, pull] = /^refs\/pull\/(\d{1,15})\/head$/.exec(upstream ?? '') ?? [];
    const others = PARENT_REMOTES.filter((name) => name !== remote && remotes.includes(name));
    const parents = await Promise.all(others.map((name) => repositoryAt(name, git, server)));
    return {
        branch: upstream?.replace(/^refs\/heads\//, '') ?? local,
        pushedTo,
        parents: parents.filter((parent) => parent?.host === pushedTo.host),
        pullNumber: pull === undefined ? undefined : Number(pull),
        headSha: await git('rev-parse', '--verify', '--quiet', 'HEAD'),
    };
}
/** `remote` is a name or an address. */
async function repositoryAt(remote, git, server) {
    const url = (await git('ls-remote', '--get-url', '--', remote)) ?? '';
    const { scheme = 'ssh', host, owner, repo } = REMOTE_URL.exec(url)?.groups ?? {};
    if (!host || !owner || !repo || !url.includes(':'))
        return undefined;
    const mayBeAlias = scheme.includes('ssh') && !server.mayBe(host);
    return { host: mayBeAlias ? await hostBehind(host) : host, repository: { owner, repo } };
}
/** People with two accounts give GitHub a second name in ssh's settings, which `-G` prints. */
async function hostBehind(alias) {
    const settings = await (0,output_of/* outputOf */.j)('ssh', ['-G', alias], { timeout: SSH_TIMEOUT_MS });
    return /^hostname (\S+)/m.exec(settings ?? '')?.[1] ?? alias;
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/investigation/artifact-filter.ts

const LIKELY_LOGS = ['*log*', '*event*', '*junit*', '*test-result*', '*gather*', '*diagnos*', '*faultmark*'];
const MATCHING = { nocase: true, dot: true };
/** A glob that starts with `!` excludes. With no other kind, it excludes from the names that suggest logs. */
function artifactFilter(globs) {
    const wanted = globs.filter((glob) => !glob.startsWith('!'));
    const unwanted = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
    const isWanted = picomatch_default()(wanted.length > 0 ? wanted : LIKELY_LOGS, MATCHING);
    const isUnwanted = picomatch_default()(unwanted, MATCHING);
    return (name) => {
        // A name is not a path, so `*` must match all of it.
        const flat = name.replace(/[/\\\s]/g, ' ');
        return isWanted(flat) && !isUnwanted(flat);
    };
}

// EXTERNAL MODULE: ./src/analysis/analyse.ts + 16 modules
var analyse = __webpack_require__(2590);
// EXTERNAL MODULE: ./src/report/jobs.ts
var jobs = __webpack_require__(8404);
// EXTERNAL MODULE: ./node_modules/@actions/http-client/lib/index.js + 1 modules
var lib = __webpack_require__(4942);
// EXTERNAL MODULE: ./src/basics/errors.ts
var errors = __webpack_require__(212);
;// CONCATENATED MODULE: ./src/github/download.ts



/** Octokit would follow the redirect and hold the whole file in memory. */
const UNFOLLOWED = { request: { redirect: 'manual' } };
/** As long as GitHub gives its own requests. */
const STALL_TIMEOUT_MS = 10_000;
/** Streams a log or an artifact from the storage that the API redirects to. A broken download carries on unseen. */
async function* download(client, name, request) {
    let delivered = 0;
    for (let failures = 1;; failures++) {
        let lastProgressAt = Date.now();
        try {
            client.retrier.throwIfAbandoned('storage');
            let received = 0;
            // A signed URL lasts a minute, so every attempt asks for its own.
            for await (const chunk of readStorage(await signedUrlOf(client, request), name)) {
                received += chunk.length;
                if (received > delivered) {
                    yield chunk.subarray(chunk.length - (received - delivered));
                    delivered = received;
                }
                lastProgressAt = Date.now();
            }
            return;
        }
        catch (error) {
            await client.retrier.pauseOrThrow(error, failures, lastProgressAt);
        }
    }
}
async function signedUrlOf(client, request) {
    try {
        const { headers } = await client.callOnce('actions: read', (octokit) => request(octokit, UNFOLLOWED));
        if (headers.location === undefined)
            throw new GitHubError('GitHub did not say where it is stored');
        return headers.location;
    }
    catch (error) {
        throw (error instanceof GitHubError ? missing(error.status) : undefined) ?? error;
    }
}
function missing(status) {
    if (status === 410)
        return new GitHubError('it has expired', { status, isMissing: true });
    if (status !== 404)
        return undefined;
    // The log of a job that has just finished is missing for some seconds.
    return new GitHubError('GitHub does not have it (404)', { status, isMissing: true, transient: true });
}
async function* readStorage(signedUrl, name) {
    // This client never sees the token, and picks the proxy for the storage host rather than for the API's.
    const storage = new lib/* HttpClient */.Qq('faultmark', [], { socketTimeout: STALL_TIMEOUT_MS });
    try {
        const { message: response } = await storage.get(signedUrl);
        const status = response.statusCode;
        if (status !== 200) {
            const refusal = `GitHub's storage answered ${String(status)}`;
            throw missing(status) ?? new GitHubError(refusal, { status, host: 'storage', transient: true });
        }
        // An artifact can be one bare file, which may be a page.
        if (isWebPage(response.headers) && !/\.html?$/i.test(name))
            throw notFromGitHub('storage');
        response.once('timeout', () => response.destroy());
        yield* response;
    }
    catch (error) {
        if (error instanceof GitHubError)
            throw error;
        // Only the code is repeated: the message can quote the signed URL.
        const code = (0,errors/* codeOf */.$)(error) || 'no reply';
        throw new GitHubError(`the download broke off (${code})`, { host: 'storage', transient: true });
    }
    finally {
        storage.dispose();
    }
}

;// CONCATENATED MODULE: ./src/github/jobs.ts



const STATE_BY_CONCLUSION = {
    success: 'passed',
    skipped: 'skipped',
    failure: 'failed',
    timed_out: 'failed',
    cancelled: 'cancelled',
};
/** Lists one attempt or all. By default it is the latest, which after a partial re-run includes the jobs that were not run again. */
async function listJobs(client, runId, attempts = 'latest') {
    const jobs = await client.call('actions: read', (octokit) => octokit.paginate(octokit.rest.actions.listJobsForWorkflowRun, {
        ...client.repository,
        ...FULL_PAGES,
        run_id: runId,
        filter: attempts === 'latest' ? 'latest' : 'all',
    }));
    // A server that lists no labels leaves no way to tell a check from a job that never got a runner.
    const canTell = jobs.some((job) => 'labels' in job);
    return jobs
        .filter((job) => !canTell || isJob(job))
        .filter((job) => typeof attempts !== 'number' || job.run_attempt === attempts)
        .map((job) => ({
        id: job.id,
        checkRunId: Number(job.check_run_url.split('/').at(-1)),
        name: job.name,
        state: stateOf(job),
        attempt: job.run_attempt,
        url: job.html_url ?? undefined,
        runnerName: job.runner_name ?? undefined,
        startedAt: job.started_at ? Date.parse(job.started_at) : undefined,
        completedAt: job.completed_at ? Date.parse(job.completed_at) : undefined,
        steps: stepsOf(job),
    }));
}
/** The run and the attempt that a job belongs to. */
async function fetchJobPlace(client, id) {
    const { data } = await client.call('actions: read', (octokit) => octokit.rest.actions.getJobForWorkflowRun({ ...client.repository, job_id: id }));
    return { runId: data.run_id, attempt: data.run_attempt };
}
function logOf(client, job) {
    const name = `${job.name}.log`;
    return {
        name,
        url: job.url,
        open: () => download(client, name, (octokit, options) => octokit.rest.actions.downloadJobLogsForWorkflowRun({ ...client.repository, ...options, job_id: job.id })),
    };
}
/** The name that the legs of its matrix share, if it is one. */
function matrixOf({ name }) {
    const shared = (0,jobs/* withoutMatrixValues */.sl)(name);
    return shared === name ? undefined : shared;
}
/**
 * Checks that were made through the API, this action's own included, are listed among the jobs. They have no trace
 * of a runner, while even a job that never got one has the labels that it asked for.
 */
function isJob(job) {
    const { labels, steps, runner_id, runner_name, runner_group_name, conclusion } = job;
    return (conclusion === 'skipped' || [labels?.length, steps?.length, runner_id, runner_name, runner_group_name].some(Boolean));
}
function stateOf({ status, conclusion }) {
    if (status === 'completed')
        return STATE_BY_CONCLUSION[conclusion ?? ''] ?? 'unknown';
    return status === 'in_progress' ? 'running' : 'waiting';
}
function stepsOf(job) {
    return (job.steps ?? []).flatMap(({ number, name, conclusion, started_at, completed_at }) => {
        if (conclusion === 'skipped' || !started_at || !completed_at)
            return [];
        const failed = conclusion === 'failure';
        return [{ number, name, failed, startedAt: Date.parse(started_at), completedAt: Date.parse(completed_at) }];
    });
}

;// CONCATENATED MODULE: ./src/github/failure-notices.ts


const AT_ONCE = 4;
/** Each job costs a request, so a search ends when this many have shown nothing. */
const MAX_MISSES = 8;
/** Jobs that are cancelled together end within about this time of the next. */
const TOGETHER_MS = 60_000;
/** Failures that GitHub can show as a cancellation, although nobody asked for one. */
const UNASKED_END = /exceeded the maximum execution time|was not acquired by Runner|lost communication with the server/;
/**
 * GitHub's account of jobs that timed out, lost their runner or never got one. It is only in their check annotations,
 * and is all that tells a timeout from a cancellation.
 */
class FailureNotices {
    client;
    notices = new Map();
    missesWithoutLog = 0;
    constructor(client) {
        this.client = client;
    }
    /** Looks among the jobs that ended with no failed step. What it has found is kept even if it throws. */
    async search(jobs) {
        const failed = jobs.filter((job) => job.state === 'failed' && !job.steps.some((step) => step.failed));
        await this.searchInOrder(failed);
        await this.searchInOrder(oddestFirst(jobs.filter(({ state }) => state === 'cancelled')));
    }
    /** The job as failed, if it was cancelled although nobody asked. */
    corrected(job) {
        return UNASKED_END.test(this.notices.get(job.id) ?? '') ? { ...job, state: 'failed' } : job;
    }
    /** What the search found on a failed job. */
    found(job) {
        const notice = job.state === 'failed' && this.notices.get(job.id);
        return notice ? [inputOf(job, () => Promise.resolve(notice))] : [];
    }
    /** For a failed job whose log turns out to be missing: it may have lost its runner in mid-step. */
    inPlaceOfLog(job) {
        if (this.notices.has(job.id))
            return undefined;
        return inputOf(job, async () => {
            if (this.missesWithoutLog >= MAX_MISSES)
                return '';
            // Counted first, so that a refusal is a miss too.
            this.missesWithoutLog++;
            const notice = await this.fetch(job);
            if (UNASKED_END.test(notice))
                this.missesWithoutLog--;
            return notice;
        });
    }
    async searchInOrder(jobs) {
        for (let start = 0, misses = 0; start < jobs.length && misses < MAX_MISSES; start += AT_ONCE) {
            const notices = await Promise.all(jobs.slice(start, start + AT_ONCE).map((job) => this.fetch(job)));
            misses += notices.filter((notice) => !UNASKED_END.test(notice)).length;
        }
    }
    /** Gives the failure annotations as the runner would have logged them, so that the same rules read both. */
    async fetch(job) {
        const annotations = await this.client.call('checks: read', (octokit) => octokit.paginate(octokit.rest.checks.listAnnotations, {
            ...this.client.repository,
            ...FULL_PAGES,
            check_run_id: job.checkRunId ?? job.id,
        }));
        const notice = annotations
            .flatMap(({ annotation_level: level, message }) => level === 'failure' && message ? `##[error]${message}\n` : [])
            .join('');
        this.notices.set(job.id, notice);
        return notice;
    }
}
function inputOf(job, notice) {
    async function* open() {
        yield Buffer.from(await notice());
    }
    return { name: `${job.name} annotations`, url: job.url, open, discovered: true };
}
/**
 * Fail-fast or a person cancels many jobs at one time, while a timeout ends a job on its own, or ends the one that
 * had run longest and so sets off fail-fast. Each batch is therefore sampled in turn, the smallest first.
 */
function oddestFirst(cancelled) {
    const endOf = (job) => job?.completedAt ?? 0;
    const lengthOf = (job) => endOf(job) - (job.startedAt ?? 0);
    const batches = [];
    for (const job of cancelled.toSorted((a, b) => endOf(a) - endOf(b))) {
        const batch = batches.findLast(([first = job]) => matrixOf(first) === matrixOf(job));
        if (batch && endOf(job) - endOf(batch.at(-1)) <= TOGETHER_MS)
            batch.push(job);
        else
            batches.push([job]);
    }
    return batches
        .flatMap((batch) => {
        const longestFirst = batch.toSorted((a, b) => lengthOf(b) - lengthOf(a));
        const inOrder = new Set([...longestFirst.slice(0, 1), ...batch.slice(0, 1), ...longestFirst]);
        return [...inOrder].map((job, turn) => ({ job, turn, size: batch.length }));
    })
        .sort((a, b) => a.turn - b.turn || a.size - b.size || lengthOf(b.job) - lengthOf(a.job))
        .map(({ job }) => job);
}

;// CONCATENATED MODULE: ./src/github/repository-files.ts

/** Lists the files of a commit in one request, with no checkout. GitHub stops the list at 100,000 entries. */
async function listRepositoryFiles(client, sha) {
    const { data } = await client.call('contents: read', (octokit) => octokit.rest.git.getTree({ ...client.repository, tree_sha: sha, recursive: 'true' }));
    return data.tree.filter((entry) => entry.type === 'blob').map((entry) => entry.path);
}
/** A file of a commit, or without one of the default branch. Undefined when there is no such file. */
async function fetchRepositoryFile(client, path, sha) {
    const reply = await github_error_unlessNotFound(client.call('contents: read', (octokit) => octokit.rest.repos.getContent({ ...client.repository, path, ref: sha })));
    if (!reply)
        return undefined;
    const { data } = reply;
    if (Array.isArray(data) || data.type !== 'file')
        throw new GitHubError('it is not a file');
    // Past 1 MB, GitHub leaves the content out.
    if (data.encoding !== 'base64')
        throw new GitHubError('it is too large');
    return Buffer.from(data.content, 'base64');
}

;// CONCATENATED MODULE: ./src/history/compared-jobs.ts

/** The budget would not reach far into any job's past if a whole matrix shared it. */
const MAX_JOBS_WITH_LOGS = 5;
/** `peers` are the jobs of its own run. */
function comparedJobsOf(job, peers, survey) {
    const isUnique = !peers.some(({ id, name }) => id !== job.id && name === job.name);
    const isSameJob = ({ name }) => isUnique && name === job.name;
    const attempts = survey.attempts.filter(isSameJob);
    const base = survey.base.filter(isSameJob);
    const matrix = matrixOf(job);
    const siblings = peers.filter((peer) => matrix !== undefined && matrixOf(peer) === matrix);
    const hasPassed = ({ state }) => state === 'passed';
    const lastPass = [...attempts, ...survey.ownBranch.filter(isSameJob), ...base].find(hasPassed);
    return { attempts, base, lastPass, green: lastPass ?? siblings.find(hasPassed) };
}
function failuresAmong({ base }) {
    return base.filter(({ state }) => state === 'failed');
}
/** Every job's baseline, then every job's latest failure, and so on back. */
function logsByWorth(all) {
    return all
        .slice(0, MAX_JOBS_WITH_LOGS)
        .flatMap((each) => [each.green, ...failuresAmong(each)].flatMap((job, rank) => (job ? { job, rank } : [])))
        .sort((a, b) => a.rank - b.rank)
        .map(({ job }) => job);
}

// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __webpack_require__(8850);
;// CONCATENATED MODULE: ./src/history/label.ts
// Decides labels from what has been fetched. docs/history.md states these rules in prose.


const MIN_RUNS_FOR_NEW = 3;
/** Once is a breakage and its fix. */
const MIN_RECOVERIES_FOR_FLAKY = 2;
/** Labels a cause only if all its jobs agree: what is flaky in one leg and now fails in all is a regression. */
function historyOf(cause, jobs, window) {
    const labellings = jobs.map((job) => ({ job, labelling: labellingOf(cause, job) }));
    const first = labellings.find(({ labelling }) => labelling)?.labelling;
    if (!first)
        return undefined;
    // A broken base branch can fail more legs than there are requests to read their logs with.
    const isExcused = ({ base: [latest] }) => first.label === 'base-failing' && latest?.passed === false && !latest.findings;
    if (!labellings.every(({ job, labelling }) => (labelling ? labelling.label === first.label : isExcused(job))))
        return undefined;
    const runs = first.shownBy.map(({ run }) => run);
    return {
        label: first.label,
        runs: (0,lists/* distinctBy */.ey)(runs, ({ id }) => id),
        ...(first.isFromBase && window && { base: window }),
    };
}
/** Of a cause that is `base-failing`. A failure whose log was not read is taken for the same, as the job did fail. */
function breakageOf(cause, { base }) {
    const before = base.findIndex((result) => result.passed || (result.findings && !failedOf(cause, result)));
    const [firstFailure, lastPass] = [base[before - 1], base.find(({ passed }) => passed)];
    return firstFailure && lastPass && { firstFailure, lastPass };
}
function labellingOf(cause, job) {
    const passes = job.attempts.filter(({ passed }) => passed);
    if (passes.length > 0)
        return (0,report_report/* mayBeFlaky */.Sc)(cause) ? { label: 'flaky', shownBy: passes, isFromBase: false } : undefined;
    const same = (0,report_report/* isGeneric */.AE)(cause) ? [] : job.base.filter((result) => failedOf(cause, result));
    // A flake that survives a re-run is more likely a regression that looks like one.
    if ((0,report_report/* mayBeFlaky */.Sc)(cause) && job.attempts.length === 0 && comesAndGoes(same, job.base)) {
        return { label: 'flaky', shownBy: same, isFromBase: true };
    }
    if (same.length > 0 && same[0] === job.base[0])
        return { label: 'base-failing', shownBy: same, isFromBase: true };
    const without = resultsWithout(cause, job);
    return without && { label: 'new', shownBy: without, isFromBase: true };
}
/** A test that fails only now is the change's own, whatever fails beside it. */
function failedOf(cause, { findings = [] }) {
    return findings.some((earlier) => earlier.role === 'cause' &&
        earlier.fingerprint === cause.fingerprint &&
        !(0,report_report/* isGeneric */.AE)(earlier) &&
        (cause.tests ?? []).every((test) => earlier.tests?.includes(test)));
}
function comesAndGoes(failures, results) {
    const isBrokenNow = results.slice(0, 2).every(({ passed }) => !passed);
    const recoveries = failures.flatMap((failure) => {
        const next = results[results.indexOf(failure) - 1];
        return next?.passed ? { onSameCommit: next.run.id === failure.run.id } : [];
    });
    return (!isBrokenNow &&
        (recoveries.length >= MIN_RECOVERIES_FOR_FLAKY || recoveries.some(({ onSameCommit }) => onSameCommit)));
}
/** The results that would have shown the cause and did not, if they are enough and no other leaves a doubt. */
function resultsWithout(cause, { base, logFindings, failedSteps }) {
    // GitHub lists most such jobs as cancelled, so the results leave out the very ones that would show it.
    if (cause.cause.startsWith('runner.'))
        return undefined;
    // What took an artifact to find would be missed in an earlier log, even if it had happened there.
    const isComparable = !(0,report_report/* isGeneric */.AE)(cause) && logFindings.some(({ fingerprint }) => fingerprint === cause.fingerprint);
    const isClear = ({ passed, findings }) => passed || (isComparable && findings !== undefined && !findings.some((earlier) => resembles(earlier, cause)));
    if (!base.every(isClear))
        return undefined;
    const gotAsFar = base.filter(({ passed, steps }) => passed || failedSteps.every((step) => steps.includes(step)));
    const isEnough = new Set(gotAsFar.map(({ run }) => run.id)).size >= MIN_RUNS_FOR_NEW;
    return isEnough && gotAsFar[0] === base[0] ? gotAsFar : undefined;
}
function resembles(earlier, cause) {
    return earlier.fingerprint === cause.fingerprint || (earlier.tests ?? []).some((test) => cause.tests?.includes(test));
}

;// CONCATENATED MODULE: ./src/history/past.ts



/** Brings the past to bear on the present run: as baselines before it is read, and as labels afterwards. */
class Past {
    fetched;
    reader;
    constructor(fetched, reader) {
        this.fetched = fetched;
        this.reader = reader;
    }
    /** The job's earlier failures get the same baseline as `inputs`, so that their findings can be compared. */
    applyBaseline(job, inputs) {
        const { compared, logs } = this.fetched;
        const own = compared.get(String(job.id));
        const baseline = own?.green && logs.get(own.green);
        if (!baseline)
            return;
        const earlier = failuresAmong(own).flatMap((failure) => logs.get(failure) ?? []);
        this.reader.compare([...inputs, ...earlier], [baseline], { isSameJob: own.green === own.lastPass });
    }
    /** `jobs` are those from which the report was made, at `commit`. */
    async recall(jobs, commit) {
        const histories = new Map();
        for (const job of jobs)
            histories.set(job.id, await this.historyOfJob(job));
        return (cause) => {
            const ofItsJobs = cause.jobs.flatMap((id) => histories.get(id) ?? []);
            const history = historyOf(cause, ofItsJobs, this.fetched.window);
            const breakages = history?.label === 'base-failing' ? ofItsJobs.map((job) => breakageOf(cause, job)) : [];
            const passes = cause.jobs.map((id) => this.fetched.compared.get(id)?.lastPass);
            const [pass] = passes.every((each) => each?.commit === commit) ? passes : [];
            return { history, breakage: breakages.find(Boolean), passOnSameCommit: pass && runOf(pass) };
        };
    }
    async historyOfJob({ id, log, steps = [] }) {
        const { attempts = [], base = [] } = this.fetched.compared.get(id) ?? {};
        const isComparable = base.some((job) => job.state === 'failed' && this.fetched.logs.has(job));
        return {
            failedSteps: steps.filter(({ failed }) => failed).map(({ name }) => name),
            logFindings: (isComparable ? await this.findingsIn(log, steps) : undefined) ?? [],
            attempts: await Promise.all(attempts.map((job) => this.resultOf(job))),
            base: await Promise.all(base.map((job) => this.resultOf(job))),
        };
    }
    async resultOf(job) {
        const passed = job.state === 'passed';
        return {
            run: runOf(job),
            commit: job.commit,
            passed,
            steps: job.steps.map(({ name }) => name),
            findings: passed ? undefined : await this.findingsIn(this.fetched.logs.get(job), job.steps),
        };
    }
    /** The first jobs' logs were read ahead, and only those jobs have earlier logs to be compared with. */
    async findingsIn(log, steps) {
        if (!log)
            return undefined;
        const job = { id: log.name, name: log.name, outcome: 'failed', log, steps, inputs: [] };
        const { report, filesRead } = await (0,analyse/* analyse */.K)({ jobs: [job] }, this.reader);
        return report.partial || filesRead === 0 ? undefined : report.findings;
    }
}
function runOf({ runId, attempt = 1, url, runUrl }) {
    return { id: runId, attempt, url: url ?? runUrl };
}

;// CONCATENATED MODULE: ./src/investigation/own-job.ts

/** Finds the action's own job among those of its run. No environment variable holds its id or its display name. */
function findOwnJob(jobs, hints) {
    const { checkRunId, runnerName, jobKey } = hints;
    if (checkRunId !== undefined)
        return jobs.find((job) => job.id === checkRunId || job.checkRunId === checkRunId);
    // Each hint narrows the field, unless it fits nobody. Runners can share a name, and a job can be renamed.
    const fits = [
        (job) => job.state === 'running',
        (job) => runnerName !== undefined && job.runnerName === runnerName,
        (job) => defaultKeyOf(job.name) === jobKey,
    ];
    let candidates = jobs.filter((job) => job.state === 'running' || job.state === 'waiting');
    for (const fit of fits) {
        if (candidates.some(fit))
            candidates = candidates.filter(fit);
    }
    return candidates.length === 1 ? candidates[0] : undefined;
}
/** A job with no `name` is shown as `key`, as `key (matrix, values)`, or in a reusable workflow as `caller / key`. */
function defaultKeyOf(displayName) {
    return (0,jobs/* withoutMatrixValues */.sl)(displayName.replace(/^.* \/ /, ''));
}

;// CONCATENATED MODULE: ./src/investigation/scope.ts

/** The id of a job that GitHub's list does not show. */
const UNLISTED = 0;
const STATE_BY_STATUS = {
    success: 'passed',
    failure: 'failed',
    cancelled: 'cancelled',
};
/** `listed` is undefined when the run's jobs could not be listed. */
function decideScope(request, listed) {
    const { asker, run } = request;
    const isOwnRun = run.id === asker?.runId;
    const found = isOwnRun && listed ? findOwnJob(listed, asker) : undefined;
    const others = listed?.filter((job) => job !== found);
    const ownJob = asker && {
        ...(found ?? { id: UNLISTED, name: asker.jobKey, steps: [] }),
        state: STATE_BY_STATUS[asker.status],
    };
    const named = listed?.find(({ id }) => id === request.part?.jobId);
    if (listed && named) {
        const bystanders = listed.filter((job) => job !== named);
        return { kind: 'run', outcome: outcomeOf([named]), jobs: [named], bystanders, ownJob };
    }
    const isLeg = isOwnRun && asker.matrixSize > 1;
    if (isOwnRun && ownJob && (ownJob.state === 'failed' || isLeg || others?.length === 0)) {
        const jobs = [ownJob];
        return { kind: isLeg ? 'matrix-leg' : 'job', outcome: outcomeOf(jobs), jobs, bystanders: others ?? [], ownJob };
    }
    const jobs = others ?? [wholeRunAsJob(request)];
    // The jobs of a run that was cancelled or is still going can all look fine, because later ones are not listed yet.
    const ranItsCourse = isOwnRun ? asker.status !== 'cancelled' : isAccountedFor(run, jobs);
    const outcome = outcomeOf(jobs);
    return {
        kind: 'run',
        outcome: outcome === 'passed' && !ranItsCourse ? 'unknown' : outcome,
        jobs,
        bystanders: [],
        ownJob,
    };
}
/** The jobs whose failure is to be explained, including a run of which nothing is known. */
function jobsToExplain({ jobs }) {
    return jobs.filter((job) => job.state === 'failed' || (job.state === 'unknown' && !isListed(job)));
}
function isListed(job) {
    return job.id !== UNLISTED;
}
/** A run can fail with no job to show for it, as when a later job's matrix or `runs-on` cannot be evaluated. */
function isAccountedFor({ conclusion, attempt }, jobs) {
    if (conclusion !== 'failure')
        return conclusion === 'success';
    return jobs.some((job) => job.state === 'ignored' || (job.attempt ?? 1) > attempt);
}
function outcomeOf(jobs) {
    if (jobs.some((job) => job.state === 'failed'))
        return 'failed';
    const ran = jobs.filter((job) => job.state !== 'skipped' && job.state !== 'ignored');
    return ran.length > 0 && ran.every((job) => job.state === 'passed' || job.state === 'allowed') ? 'passed' : 'unknown';
}
/** Without the list of jobs, `paths` and artifacts can still be read as the run's. */
function wholeRunAsJob({ run }) {
    const state = run.conclusion === 'failure' ? 'failed' : 'unknown';
    return { id: UNLISTED, name: run.workflow, url: run.url, state, steps: [] };
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./src/investigation/workflow-file.ts
// What only the workflow file tells: where a job or step is written, which job may fail, and a script's folder.




const EXPRESSION = /\$\{\{.*?\}\}/;
const MAX_BYTES = 256 * 1024;
class WorkflowFile {
    jobs;
    constructor(jobs = []) {
        this.jobs = jobs;
    }
    /** A matrix adds its values to a job's name, and a called workflow its own job's. */
    job(shown) {
        const [caller = shown] = shown.split(' / ');
        const spellings = [shown, caller].flatMap((name) => [name, (0,jobs/* withoutMatrixValues */.sl)(name)]);
        return bestFor(spellings, this.jobs);
    }
    /** Of steps with one name, it is told by its place among them. */
    reported({ name, steps = [] }, step) {
        const namesakes = this.job(name)?.steps.filter((each) => each.name === step.name) ?? [];
        return namesakes[steps.filter((each) => each.name === step.name).indexOf(step)] ?? this.step(name, step.name);
    }
    /** A report may add a task to a step's name, or call the step by another line of its script. */
    step(job, shown) {
        const steps = this.job(job)?.steps ?? [];
        const [withoutTask = shown] = shown.split(' / ');
        const command = /^Run (.+)/.exec(withoutTask)?.[1];
        const running = steps.filter(({ script }) => command !== undefined && script.includes(command));
        return bestFor([shown, withoutTask], steps) ?? (running.length === 1 ? running[0] : undefined);
    }
}
/** The one whose name fits with the most fixed text. Of two that fit equally, neither. */
function bestFor(spellings, items) {
    const fixedLength = ({ name }) => name.split(EXPRESSION).join('').length;
    const [best, next] = items
        .filter(({ name }) => spellings.some((shown) => fits(shown, name)))
        .sort((a, b) => fixedLength(b) - fixedLength(a));
    return best && next && fixedLength(best) === fixedLength(next) ? undefined : best;
}
function fits(shown, name) {
    const [first = '', ...rest] = name.split(EXPRESSION);
    if (rest.length === 0 || !shown.startsWith(first))
        return shown === name;
    let from = first.length;
    for (const part of rest) {
        from = shown.indexOf(part, from);
        if (from < 0)
            return false;
        from += part.length;
    }
    return shown.endsWith(rest.at(-1) ?? '');
}
/** One that cannot be had declares nothing. It only refines the report, so that is no cause for a warning. */
async function fetchWorkflowFile(client, run) {
    const { workflowPath, headSha } = run;
    const content = workflowPath && (await unlessRefused(fetchRepositoryFile(client, workflowPath, headSha)));
    return content && content.length <= MAX_BYTES ? parseWorkflowFile(content.toString()) : new WorkflowFile();
}
function parseWorkflowFile(text) {
    const lineCounter = new dist/* LineCounter */.HN();
    const document = (0,dist/* parseDocument */.Tp)(text, { lineCounter, uniqueKeys: false });
    const linesOf = (first, last) => ({
        line: lineCounter.linePos(((0,dist/* isNode */.Ll)(first) ? first.range?.[0] : 0) ?? 0).line,
        lastLine: lineCounter.linePos((last.range?.[1] ?? 1) - 1).line,
    });
    const textAt = (map, ...path) => {
        const value = map.getIn(path);
        return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
    };
    const defaultOf = (map) => textAt(map, 'defaults', 'run', 'working-directory');
    const stepOf = (step, job) => {
        const script = textAt(step, 'run')?.trim();
        const directory = textAt(step, 'working-directory') ?? defaultOf(job) ?? defaultOf(document) ?? '.';
        return {
            name: textAt(step, 'name') ?? `Run ${script?.split('\n', 1)[0] ?? textAt(step, 'uses') ?? ''}`,
            script: script ?? '',
            ...linesOf(step, step),
            directory: script === undefined || EXPRESSION.test(directory) ? undefined : directory,
        };
    };
    const jobOf = ({ key, value: job }) => {
        if (!(0,dist/* isMap */.jh)(job))
            return [];
        const listed = job.get('steps');
        const steps = (0,dist/* isSeq */.oP)(listed) ? listed.items.filter(dist/* isMap */.jh).map((step) => stepOf(step, job)) : [];
        const mayFail = job.get('continue-on-error') === true;
        return [{ name: textAt(job, 'name') ?? String(key), ...linesOf(key, job), mayFail, steps }];
    };
    const jobs = document.get('jobs');
    return new WorkflowFile((0,dist/* isMap */.jh)(jobs) ? jobs.items.flatMap(jobOf) : []);
}

;// CONCATENATED MODULE: ./src/investigation/find-scope.ts




/** The list of jobs can show one as running for some seconds after it has ended. */
const RELISTING_PAUSES_MS = [1000, 2000, 5000];
const MIN_JOB_MS = 10_000;
/** Decides which of the run's jobs are to be explained. The workflow's file is read only after a failure. */
async function findScope(request, sources) {
    const jobs = await findJobs(request, sources);
    const scope = decideScope(request, jobs);
    if (scope.outcome !== 'failed')
        return { scope, workflowFile: new WorkflowFile() };
    const workflowFile = await fetchWorkflowFile(sources.client, request.run);
    const declared = jobs?.map((job) => job.state === 'failed' && workflowFile.job(job.name)?.mayFail ? { ...job, state: 'allowed' } : job);
    return { scope: decideScope(request, declared), workflowFile };
}
/** Asks GitHub what became of the run's jobs. Undefined when they cannot be listed. */
async function findJobs(request, sources) {
    const { client, ignores, notices, problems } = sources;
    const attempt = request.part?.isSuperseded ? request.run.attempt : 'latest';
    const list = async (consequence) => {
        const jobs = await problems.tolerate(consequence, () => listJobs(client, request.run.id, attempt));
        return jobs?.map((job) => excused(job, request.run, ignores));
    };
    let listed = await list("The run's jobs could not be listed");
    for (const pauseMs of RELISTING_PAUSES_MS) {
        if (!mayLag(decideScope(request, listed), request))
            break;
        await (0,promises_.setTimeout)(pauseMs);
        const again = await list("The run's jobs could not be listed again");
        if (!again)
            break;
        listed = again;
    }
    const scope = decideScope(request, listed);
    if (scope.kind !== 'run' || !listed)
        return listed;
    await problems.tolerate('A job that timed out or lost its runner may go unexplained, as its annotations could not be read', () => notices.search(scope.jobs), { leftUnread: false });
    return listed.map((job) => notices.corrected(job));
}
function excused(job, run, ignores) {
    if (job.state !== 'failed' && job.state !== 'cancelled')
        return job;
    if (ignores.job?.(job.name))
        return { ...job, state: 'ignored' };
    // The conclusion may come from an event, and says nothing of an attempt that has begun since.
    return run.conclusion === 'success' && (job.attempt ?? 1) <= run.attempt ? { ...job, state: 'allowed' } : job;
}
/** Whether a job that is listed as unfinished may be over: its run is, or the job that asks may need it. */
function mayLag({ kind, jobs, ownJob }, { run, asker, local }) {
    const unfinished = kind === 'run' ? jobs.filter(({ state }) => state === 'running' || state === 'waiting') : [];
    if (run.id !== asker?.runId)
        return run.conclusion !== undefined && unfinished.length > 0;
    // A step with `paths` is mostly in a job that runs beside the others, and must not wait for them on every run.
    const isWellBefore = ({ startedAt = 0 }) => startedAt + MIN_JOB_MS < (ownJob?.startedAt ?? 0);
    return unfinished.some((job) => local.inputs.length === 0 || isWellBefore(job));
}

;// CONCATENATED MODULE: ./src/github/diffs.ts

const MAX_FILES_COMPARED = 300;
/** What a commit has changed since it parted from another. */
async function compareCommits(client, from, to) {
    const { data } = await client.call('contents: read', (octokit) => 
    // The page's size counts commits. The files all come with the first page.
    octokit.rest.repos.compareCommitsWithBasehead({ ...client.repository, basehead: `${from}...${to}`, per_page: 1 }));
    const { files, status } = data;
    return {
        files: files?.flatMap(changesIn) ?? [],
        isWhole: files ? files.length < MAX_FILES_COMPARED : status === 'identical',
        isAhead: status !== 'behind' && status !== 'diverged',
    };
}
/** One page of a pull request's files, from 1. It is whole if it is the last. */
async function listPullFiles(client, number, page) {
    const { data, headers } = await client.call('pull-requests: read', (octokit) => octokit.rest.pulls.listFiles({ ...client.repository, ...FULL_PAGES, pull_number: number, page }));
    return { files: data.flatMap(changesIn), isWhole: !headers.link?.includes('rel="next"') };
}
function changesIn({ filename: path, status, previous_filename: before, patch }) {
    if (status === 'renamed' && before !== undefined) {
        return [
            { path, action: 'adds', patch },
            { path: before, action: 'removes', patch: undefined },
        ];
    }
    const action = status === 'removed' ? 'removes' : status === 'added' || status === 'copied' ? 'adds' : 'edits';
    return [{ path, action, patch }];
}

// EXTERNAL MODULE: ./src/basics/hunks.ts
var hunks = __webpack_require__(5266);
;// CONCATENATED MODULE: ./src/investigation/line-maps.ts
// From a line's number in one version of a file to its number in an earlier one.

/** How many neighbours on each side can tell equal lines apart. */
const CONTEXT = 20;
/** By the patch from the earlier version to the later. A line that the patch added goes to the one above it. */
function byPatch(patch) {
    return (line) => {
        let [earlier, later] = [0, 0];
        for (const row of patch.split('\n')) {
            const above = (0,hunks/* linesAboveHunk */.x)(row);
            if (above) {
                if (above.later >= line)
                    break;
                ({ earlier, later } = above);
            }
            else if (later >= line)
                break;
            else {
                if (/^[- ]/.test(row))
                    earlier++;
                if (/^[+ ]/.test(row))
                    later++;
            }
        }
        return Math.max(1, earlier + line - later);
    };
}
/** By the two versions: the equal line whose neighbours agree best, and of those the nearest. */
function byText(earlierText, laterText) {
    const [earlier, later] = [earlierText.split('\n'), laterText.split('\n')];
    const agreement = (a, b, step) => {
        let count = 0;
        while (count < CONTEXT && earlier[a + step * (count + 1)] === later[b + step * (count + 1)])
            count++;
        return count;
    };
    return (line) => {
        const at = line - 1;
        const [best] = earlier
            .flatMap((text, index) => text === later[at] ? { index, score: agreement(index, at, 1) + agreement(index, at, -1) } : [])
            .sort((a, b) => b.score - a.score || Math.abs(a.index - at) - Math.abs(b.index - at));
        return best ? best.index + 1 : Math.min(line, earlier.length);
    };
}

;// CONCATENATED MODULE: ./src/investigation/head-lines.ts




/** Each comparison takes a request, and each file that none has a patch for takes two. */
const MAX = { comparisons: 2, files: 3 };
/** Renumbers the lines of the files that the base has changed. What GitHub refuses leaves them as they are. */
function headLinesOf(run, pull, client) {
    if (run.event !== 'pull_request')
        return undefined;
    const comparisonWith = firstFew(MAX.comparisons, (merge) => unlessRefused(compareCommits(client, run.headSha, merge)));
    const mapByText = firstFew(MAX.files, async (merge, path) => {
        const merged = await unlessRefused(fetchRepositoryFile(client, path, merge));
        const own = merged && (await unlessRefused(fetchRepositoryFile(client, path, run.headSha)));
        return merged && own && byText(own.toString(), merged.toString());
    });
    return async ({ path, line }, checkout) => {
        // GitHub makes the merge anew when the base moves, so the one that the log names comes first.
        const merge = checkout ? checkout.merge : (run.mergeSha ?? pull?.mergeSha);
        if (merge === undefined || merge === run.headSha)
            return line;
        const comparison = await comparisonWith(merge, '');
        const file = comparison?.files.find((each) => each.path === path);
        if (file?.patch !== undefined)
            return byPatch(file.patch)(line);
        if (comparison?.isWhole && !file)
            return line;
        return (await mapByText(merge, path))?.(line) ?? line;
    };
}
/** Asks once for each of the first few commits and paths, and knows nothing of the rest. */
function firstFew(max, ask) {
    const answers = new Map();
    return async (commit, path) => {
        const key = `${commit}:${path}`;
        if (!answers.has(key) && answers.size < max)
            answers.set(key, ask(commit, path));
        return answers.get(key);
    };
}

;// CONCATENATED MODULE: ./src/github/artifacts.ts


/** Lists the artifacts that a run had made by `until`. A name can repeat across attempts, and the newest counts. */
async function listArtifacts(client, runId, until = Infinity) {
    const listed = await client.call('actions: read', (octokit) => octokit.paginate(octokit.rest.actions.listWorkflowRunArtifacts, {
        ...client.repository,
        ...FULL_PAGES,
        run_id: runId,
    }));
    const oldestFirst = listed
        .map(({ id, name, created_at }) => ({ id, name, createdAt: created_at ? Date.parse(created_at) : undefined }))
        .filter(({ createdAt = 0 }) => createdAt <= until)
        // Ids are not in order of time.
        .sort((a, b) => (a.createdAt ?? 0) - (b.createdAt ?? 0));
    return [...new Map(oldestFirst.map((artifact) => [artifact.name, artifact])).values()];
}
function contentOf(client, run, artifact) {
    return {
        name: artifact.name,
        url: `${run.url}/artifacts/${artifact.id}`,
        open: () => download(client, artifact.name, (octokit, options) => octokit.rest.actions.downloadArtifact({
            ...client.repository,
            ...options,
            artifact_id: artifact.id,
            // The only format there is, even for an artifact that was uploaded as a bare file.
            archive_format: 'zip',
        })),
    };
}

;// CONCATENATED MODULE: ./src/investigation/artifact-owners.ts

/** Times are whole seconds, and come from different clocks. */
const CLOCK_SLACK_MS = 2000;
/** Says what an artifact holds, and must not tie it to a job that happens to be called `test`. */
const KIND_OF_CONTENT = /test[-_ ]?(results?|reports?|logs?)/gi;
/**
 * The jobs that may have uploaded an artifact, which GitHub does not record: the one that says so, or else those that
 * were running at the time. `uploads` has the full list of artifact ids for each job that is known to give one.
 */
function possibleUploaders(artifact, jobs, attempt, uploads) {
    const claimants = jobs.filter((job) => uploads.get(job)?.includes(artifact.id));
    return claimants.length > 0 ? claimants : candidatesByTime(artifact, jobs, attempt).filter((job) => !uploads.has(job));
}
/** The candidates whose names fit the artifact's best. */
function bestNamed(artifact, candidates) {
    const words = wordsOf(artifact.name.replace(KIND_OF_CONTENT, ' '));
    const fits = candidates.map((job) => nameFit(words, job.name));
    const best = Math.max(...fits);
    return candidates.filter((_, index) => fits[index] === best);
}
/** The last moment at which one of the jobs can have uploaded anything. */
function lastUploadTimeOf(jobs) {
    return Math.max(...jobs.map(({ completedAt = Infinity }) => completedAt)) + CLOCK_SLACK_MS;
}
function candidatesByTime({ createdAt }, jobs, attempt) {
    const ran = jobs.filter((job) => job.state !== 'skipped' && job.state !== 'waiting');
    if (createdAt === undefined)
        return ran;
    const started = ran.filter((job) => (job.startedAt ?? -Infinity) - CLOCK_SLACK_MS <= createdAt);
    const running = started.filter((job) => createdAt <= (job.completedAt ?? Infinity) + CLOCK_SLACK_MS);
    if (running.length > 0)
        return running;
    // In a re-run, an artifact that is older than a job is left over from an earlier attempt.
    return attempt > 1 ? started : ran;
}
/** A point for each shared word, and a half for a leg's matrix values in full: `logs-arm` is not `e2e (arm, gpu)`'s. */
function nameFit(artifactWords, jobName) {
    const shared = (0,lists/* distinct */.dM)(wordsOf(jobName)).filter((word) => artifactWords.includes(word));
    const matrixValues = wordsOf(/\(([^()]*)\)$/.exec(jobName)?.[1] ?? '');
    const namesTheLeg = matrixValues.length > 0 && ` ${artifactWords.join(' ')} `.includes(` ${matrixValues.join(' ')} `);
    return shared.length + (namesTheLeg ? 0.5 : 0);
}
function wordsOf(name) {
    return name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

;// CONCATENATED MODULE: ./src/investigation/job-logs.ts

/** Jobs' logs. Some are read ahead of the analysis, because they say which artifacts are whose. */
class JobLogs {
    client;
    reader;
    /** The failed jobs' logs. */
    inputs;
    /** The ids of the artifacts that each job says it uploaded, if its log has been read to the end. */
    uploads = new Map();
    unread;
    constructor(failed, client, reader, past) {
        this.client = client;
        this.reader = reader;
        this.inputs = new Map(failed.map((job) => [job, logOf(client, job)]));
        for (const [job, log] of this.inputs)
            past.applyBaseline(job, [log]);
        reader.markFailed([...this.inputs.values()]);
        this.unread = this.affordable([...this.inputs]);
    }
    /** Reads on through the failed jobs' logs: all of them, or as many as can be held for the analysis. */
    async readAhead(which) {
        const work = async () => {
            while (which === 'all' || this.reader.hasRoom) {
                const [job, log] = this.unread.shift() ?? [];
                if (!job || !log)
                    return;
                this.noteUploads(job, await this.reader.readAhead(log));
            }
        };
        await Promise.all(Array.from({ length: this.reader.atOnce }, work));
    }
    /** For jobs that did not fail, whose logs are of no further use. */
    async findUploads(jobs) {
        const find = async (job) => {
            for (const reading of (await this.reader.read([logOf(this.client, job)])).values())
                this.noteUploads(job, reading);
        };
        await Promise.all(this.affordable(jobs).map(find));
    }
    /** When requests are short, some jobs with all their files say more than all the jobs with only their logs. */
    affordable(logs) {
        return logs.slice(0, Math.max(this.client.requestsLeft / 2, 0));
    }
    noteUploads(job, { logs, problems }) {
        const uploaded = [...logs].flatMap(({ outline }) => outline.uploadedArtifactIds);
        if (problems.length === 0)
            this.uploads.set(job, uploaded);
    }
}

;// CONCATENATED MODULE: ./src/investigation/sort-artifacts.ts


/** The logs of jobs that did not fail are read only to settle whose an artifact is. */
const MAX_RIVAL_LOGS = 30;
/** Ties artifacts to the failed jobs, so that what another job or an earlier attempt uploaded is not blamed. */
async function sortArtifacts(artifacts, hints) {
    const { scope, logs } = hints;
    const explained = jobsToExplain(scope);
    const isExplained = (job) => explained.includes(job);
    const contested = [...uploadersOf(artifacts, hints)]
        .map(([artifact, uploaders]) => bestNamed(artifact, uploaders))
        .filter((owners) => owners.some(isExplained));
    const rivals = new Set(contested.flat().filter((job) => job.state === 'passed' || job.state === 'cancelled'));
    await logs?.findUploads([...rivals].slice(0, MAX_RIVAL_LOGS));
    return [...uploadersOf(artifacts, hints)].map(([artifact, uploaders]) => ({
        artifact,
        owners: bestNamed(artifact, uploaders).filter(isExplained),
        mayBeOfFailedJob: uploaders.some(isExplained),
    }));
}
function uploadersOf(artifacts, { scope, attempt, listed, logs }) {
    // A log that names only artifacts unknown to this run is quoting some other log.
    const known = new Set(listed.map(({ id }) => id));
    const uploads = new Map([...(logs?.uploads ?? [])].filter(([, ids]) => ids.some((id) => known.has(id))));
    const jobs = [...scope.jobs, ...scope.bystanders];
    return new Map(artifacts.map((artifact) => [artifact, possibleUploaders(artifact, jobs, attempt, uploads)]));
}

;// CONCATENATED MODULE: ./src/investigation/material.ts





/** A report says whose it is, so it is worth reading even when the rest of its name suggests a job that passed. */
const MAY_HOLD_A_REPORT = /faultmark/i;
/** Decides what is read for each job. Of that, only the jobs' logs are downloaded here. */
async function gatherMaterial(request, scope, sources) {
    const { local } = request;
    const { client, reader, past, notices, problems } = sources;
    problems.all.push(...local.problems);
    const { ownJob } = scope;
    const explained = jobsToExplain(scope);
    // A job's own log cannot be had while it runs.
    const readsLogs = request.jobLogs && scope.kind === 'run';
    const logs = readsLogs ? new JobLogs(explained.filter(isListed), client, reader, past) : undefined;
    await logs?.readAhead('those held');
    // In run scope the local files are shared by all the failed jobs, so no one job's baseline fits them.
    if (scope.kind === 'job' && ownJob)
        past.applyBaseline(ownJob, local.inputs);
    const artifacts = await chooseArtifacts(request, scope, logs, sources);
    // With no failure to explain, local files are still worth reading for what the step's own job recovered from.
    const readsGreenJob = explained.length === 0 && ownJob?.state === 'passed' && local.inputs.length > 0;
    const readers = readsGreenJob ? [ownJob] : explained;
    const jobs = [...new Set([...scope.jobs, ...readers])]
        .filter((job) => !['skipped', 'allowed', 'ignored'].includes(job.state))
        .map((job) => ({
        id: String(job.id),
        name: job.name,
        url: job.url,
        outcome: job.state === 'failed' || job.state === 'passed' ? job.state : undefined,
        log: logs?.inputs.get(job),
        inPlaceOfLog: notices.inPlaceOfLog(job),
        followsFailure: explained.some((other) => other !== job && startedAfter(job, other)),
        steps: job.steps,
        inputs: [
            ...notices.found(job),
            ...artifacts.toRead.filter(({ owners }) => owners.includes(job)).map(({ input }) => input),
            ...(readers.includes(job) ? local.inputs : []),
        ],
    }));
    return { jobs, reportSources: artifacts.toRead.map(({ input }) => input), unreadArtifacts: artifacts.unread };
}
async function chooseArtifacts({ artifacts: isWanted, run, part }, scope, logs, { client, problems }) {
    const chosen = { toRead: [], unread: { filteredOut: [], unrelated: [] } };
    // Every leg of a matrix would download every other leg's artifacts.
    if (isWanted === 'none' || scope.kind === 'matrix-leg' || jobsToExplain(scope).length === 0)
        return chosen;
    const until = part?.isSuperseded ? lastUploadTimeOf([...scope.jobs, ...scope.bystanders]) : Infinity;
    const listed = (await problems.tolerate("The run's artifacts could not be listed", () => listArtifacts(client, run.id, until))) ??
        [];
    chosen.unread.filteredOut.push(...listed.map(({ name }) => name).filter((name) => !isWanted(name)));
    const wanted = listed.filter(({ name }) => isWanted(name));
    if (wanted.length > 0)
        await logs?.readAhead('all');
    const sorted = await sortArtifacts(wanted, { scope, attempt: run.attempt, listed, logs });
    for (const { artifact, owners, mayBeOfFailedJob } of sorted) {
        if (owners.length > 0 || (mayBeOfFailedJob && MAY_HOLD_A_REPORT.test(artifact.name))) {
            chosen.toRead.push({ input: contentOf(client, run, artifact), owners });
        }
        else {
            chosen.unread.unrelated.push(artifact.name);
        }
    }
    return chosen;
}
function startedAfter({ startedAt }, { completedAt }) {
    return startedAt !== undefined && completedAt !== undefined && startedAt >= completedAt;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/origin/layout.ts

/** The files of a repository, as far as they are known. */
class Layout {
    files;
    byPattern = new Map();
    constructor(files) {
        this.files = new Set(files);
    }
    matching(pattern) {
        const paths = this.byPattern.get(pattern) ?? [...this.files].filter((path) => pattern.test(path));
        this.byPattern.set(pattern, paths);
        return paths;
    }
    /** The folder itself, or the nearest above it, that holds a file with one of the names. */
    nearestWith(names, folder) {
        return foldersUpFrom(folder).find((each) => names.some((name) => this.files.has(external_node_path_.posix.join(each, name))));
    }
}
/** From the folder itself to the root, which is `.`. */
function foldersUpFrom(folder) {
    const above = external_node_path_.posix.dirname(folder);
    return above === folder ? [folder] : [folder, ...foldersUpFrom(above)];
}
function isWithin(path, folder) {
    return folder === '.' || `${path}/`.startsWith(`${folder}/`);
}
/** The words of a command or a message, as paths from the root would be written. */
function pathsIn(text) {
    return new Set(text.split(/[\s`'"=:,;()]+/).map((word) => word.replace(/^\.\/|[./]$/g, '')));
}

// EXTERNAL MODULE: ./src/report/drift.ts
var report_drift = __webpack_require__(8101);
// EXTERNAL MODULE: ./src/report/origin.ts
var origin = __webpack_require__(118);
// EXTERNAL MODULE: ./src/diagnosis/candidate.ts
var candidate = __webpack_require__(3012);
;// CONCATENATED MODULE: ./src/origin/patches.ts


const PROSE_FILE = /\.(?:md|mdx|rst|adoc)$/i;
const MAX_FILES_NAMED = 2;
/** Every cause asks about the same patches. */
const changedWords = new WeakMap();
/** "This change edits `a` and `b`", to be followed by why that matters. */
function changeTo(files) {
    const [{ action } = { action: 'edits' }] = files;
    const names = files.map(({ path }) => (0,prose/* code */.aY)(path));
    return `This change ${files.every((file) => file.action === action) ? action : 'touches'} ${(0,prose/* listed */.KE)(names, MAX_FILES_NAMED)}`;
}
/** The lines that a patch adds, as the new version numbers them. What it only removes lies halfway between two. */
function changedLines(patch) {
    const lines = [];
    let next = 1;
    for (const row of patch.split('\n')) {
        const above = (0,hunks/* linesAboveHunk */.x)(row);
        if (above)
            next = above.later + 1;
        else if (row.startsWith(' '))
            next++;
        else if (row.startsWith('-') && lines.at(-1) !== next - 0.5)
            lines.push(next - 0.5);
        else if (row.startsWith('+')) {
            if (lines.at(-1) === next - 0.5)
                lines.pop();
            lines.push(next++);
        }
    }
    return lines;
}
/** Whether a line that the change adds or removes has a name. Documentation does not count. */
function changeMentions(file, name) {
    const words = changedWords.get(file) ?? new Words(changedText(file));
    changedWords.set(file, words);
    return words.includes(name);
}
function changedText({ path, patch = '' }) {
    return PROSE_FILE.test(path) ? '' : (patch.match(/(?<=^[+-]).*/gm)?.join('\n') ?? '');
}
/** A text in which whole words are looked up. Package indexes ignore case, and take `-` and `_` for the same. */
class Words {
    text;
    all;
    constructor(text) {
        this.text = text.toLowerCase().replaceAll('_', '-');
        this.all = new Set(this.text.match(/[a-z\d-]+/g));
    }
    includes(name) {
        for (const word of name.all)
            if (!this.all.has(word))
                return false;
        return name.all.size > 0 && this.text.includes(name.text);
    }
}

;// CONCATENATED MODULE: ./src/origin/concerns.ts
// Which changed files concern a failed job. In a large repository, most manifests and workflows are another job's.




const MAX_FOLDERS = 20;
function placesOf({ cause }) {
    return (0,lists/* distinct */.dM)([cause, ...(cause.failures ?? [])].map(({ location }) => location?.path));
}
/** Where the failure lies or, if it has no place, where its step ran. Empty if neither is known. */
function foldersOf(facts) {
    const { testFiles, frames, directories } = facts.involved;
    const folders = (0,lists/* distinct */.dM)([...placesOf(facts), ...testFiles, ...frames].map((path) => external_node_path_.posix.dirname(path)));
    return folders.length > 0 ? folders.slice(0, MAX_FOLDERS) : directories;
}
/** The changed manifests and lock files of the project that failed, which reaches as far as its lock file does. */
function manifestsOf({ files, managers }, facts) {
    const { diff, involved, layout, pathsInUse } = facts;
    const marks = (0,lists/* distinct */.dM)(managers.flatMap(({ locks, manifest, standsAlone }) => (standsAlone ? manifest : locks)));
    const failed = (0,lists/* distinct */.dM)([...foldersOf(facts), ...involved.directories]);
    const projects = failed.map((folder) => layout.nearestWith(marks, folder));
    const isOfProject = (folder) => {
        const project = layout.nearestWith(marks, folder);
        const isInLine = (other) => isWithin(folder, other) || isWithin(other, folder);
        return failed.some((other, at) => projects[at] === project && (project !== undefined || isInLine(other)));
    };
    return diff.files.filter(({ path }) => (files.test(path) && (failed.length === 0 || pathsInUse.has(path) || isOfProject(external_node_path_.posix.dirname(path)))) ||
        (managers.some(({ standsAlone }) => standsAlone) && involved.requirements.includes(path)));
}
/** The changed workflows that the job is written in, unless only other jobs in them have changed. */
function workflowsOf({ diff, workflow: { path, otherJobs, isCalled } }) {
    const isOfJob = ({ patch = '' }) => {
        const lines = changedLines(patch).map(Math.floor);
        return (lines.length === 0 || lines.some((at) => !otherJobs.some(({ line, lastLine }) => at >= line && at <= lastLine)));
    };
    return diff.files.filter((file) => file.path === path ? isOfJob(file) : isWorkflow(file) && (isCalled || path === undefined));
}
/** The change without the workflows of other jobs. */
function filesThatMayConcern(facts) {
    return [...workflowsOf(facts), ...facts.diff.files.filter((file) => !isWorkflow(file))];
}
function isWorkflow({ path }) {
    return path.startsWith('.github/workflows/');
}

// EXTERNAL MODULE: ./src/basics/lock-files.ts
var lock_files = __webpack_require__(494);
;// CONCATENATED MODULE: ./src/origin/ecosystems.ts

function named(...names) {
    return new RegExp(`(?:^|/)(?:${names.join('|').replaceAll('.', '\\.').replaceAll('*', '[^/]{0,100}')})$`);
}
const ECOSYSTEMS = [
    {
        kind: 'npm',
        files: named(...['package.json', 'pnpm-workspace.yaml', '.npmrc', '.yarnrc*'], ...[lock_files/* LOCK_FILES */.C.npm, lock_files/* LOCK_FILES */.C.pnpm, lock_files/* LOCK_FILES */.C.yarn, lock_files/* LOCK_FILES */.C.bun].flat()),
        missing: /\bCannot find (?:module|package) '[\w@]/,
        managers: [
            { sign: /\bpnpm\b|\bERR_PNPM_/, manifest: 'package.json', locks: lock_files/* LOCK_FILES */.C.pnpm },
            { sign: /\byarn\b|\bYN\d{4}\b/, manifest: 'package.json', locks: lock_files/* LOCK_FILES */.C.yarn },
            { sign: /\bbun (?:install|ci|audit)\b/, manifest: 'package.json', locks: lock_files/* LOCK_FILES */.C.bun },
            { sign: /\bnpm\b/, manifest: 'package.json', locks: lock_files/* LOCK_FILES */.C.npm },
        ],
    },
    {
        kind: 'python',
        files: named(...['*requirements*.(?:txt|in)', 'requirements/*.(?:txt|in)', 'constraints*.txt', 'pyproject.toml'], ...['setup.(?:py|cfg)', 'tox.ini', 'Pipfile', '(?:Pipfile|poetry|uv|pdm).lock', 'environment*.ya?ml']),
        missing: /\bNo module named\b/,
        managers: [
            { sign: /\buv\b/, manifest: 'pyproject.toml', locks: lock_files/* LOCK_FILES */.C.uv },
            { sign: /\bpoetry\b|\bversion solving failed\b/i, manifest: 'pyproject.toml', locks: lock_files/* LOCK_FILES */.C.poetry },
            { sign: /\bpipenv\b|\bPipfile\b/, manifest: 'Pipfile', locks: lock_files/* LOCK_FILES */.C.pipenv },
            {
                sign: /\bpip3?\b|\bResolutionImpossible\b|\bNo matching distribution\b|\bsatisfies the requirement\b/,
                manifest: 'requirements.txt',
                standsAlone: true,
            },
        ],
    },
    {
        kind: 'cargo',
        files: named('Cargo.(?:toml|lock)'),
        managers: [{ sign: /\bcargo\b|\bcrates\.io\b|\bRUSTSEC-/i, manifest: 'Cargo.toml', locks: lock_files/* LOCK_FILES */.C.cargo }],
    },
    {
        kind: 'go',
        files: named('go.(?:mod|sum|work)'),
        managers: [{ sign: /\bgo[ .](?:mod|sum|get)\b|^go: |\bgovulncheck\b/m, manifest: 'go.mod', locks: lock_files/* LOCK_FILES */.C.go }],
    },
    {
        kind: 'jvm',
        files: named('pom.xml', '*.gradle', '*.gradle.kts', 'gradle.(?:properties|lockfile)', '*.versions.toml', '*.sbt'),
        managers: [
            { sign: /\bgradlew?\b|\bfor configuration ':/i, manifest: 'build.gradle' },
            { sign: /\bmvnw?\b|\bmaven\b|\bFailed to execute goal\b/i, manifest: 'pom.xml' },
        ],
    },
    {
        kind: 'ruby',
        files: named('Gemfile', 'Gemfile.lock', '*.gemspec', '*.gemfile'),
        missing: /\bcannot load such file\b/,
        managers: [{ sign: /\bbundler?\b|\bGemfile\b/, manifest: 'Gemfile', locks: lock_files/* LOCK_FILES */.C.bundler }],
    },
    {
        files: named('composer.(?:json|lock)'),
        managers: [{ sign: /\bcomposer\b/i, manifest: 'composer.json', locks: lock_files/* LOCK_FILES */.C.composer }],
    },
    {
        files: named('*.[cf]sproj', 'Directory.Packages.props', 'packages.lock.json'),
        managers: [{ sign: /\bNU\d{4}\b|\bdotnet restore\b/, manifest: 'Directory.Packages.props' }],
    },
    {
        files: named('Podfile', 'Podfile.lock'),
        managers: [{ sign: /\bpod install\b|\bPodfile\b/, manifest: 'Podfile', locks: lock_files/* LOCK_FILES */.C.cocoapods }],
    },
];
const DOCKERFILE = named('(?:Docker|Container)file', '(?:Docker|Container)file.*', '*.[Dd]ockerfile');
const TOOL_VERSIONS = named('.nvmrc', '.*-versions?', '.?mise.toml', 'rust-toolchain*', 'global.json');
/** They choose a job's machine and tools, and with those the versions that a package manager picks. */
const SET_UP_FILES = [
    /^\.github\/(?:workflows|actions)\//,
    DOCKERFILE,
    TOOL_VERSIONS,
    named('*compose*.ya?ml', 'action.ya?ml', '(?:gradle|maven)-wrapper.properties', '.pre-commit-config.yaml'),
];
function isSetUpFile(path) {
    return SET_UP_FILES.some((pattern) => pattern.test(path));
}
function isManifest(path) {
    return ECOSYSTEMS.some(({ files }) => files.test(path));
}

;// CONCATENATED MODULE: ./src/origin/deployed.ts
// Which of a repository's Dockerfiles, charts and Kubernetes manifests a failure is about.



const CHART = /(?:^|\/)Chart\.yaml$/;
const CHART_FILE = /^(?:(.+?)\/)?(?:Chart\.(?:yaml|lock)|values[\w.-]{0,100}\.ya?ml|templates\/.+)$/;
const CHARTS_FOLDER = /(?:^|\/)(?:charts?|helm)(?:\/|$)/;
const YAML = /^[^.].*\.ya?ml$/;
const MANIFESTS_FOLDER = /^(?:k8s|kube|kubernetes|kustomize|manifests|deploy|deployments?)\//;
/** These words in a path do not tell one of several apart. */
const COMMON_WORD = /^(?:dockerfile|containerfile|docker|charts?|helm|ya?ml|k8s|kube|kubernetes|kustomiz\w+|base|overlays|manifests?|deploy\w*|statefulset|daemonset|pod|job|all|apps?|services|packages|src)$/;
const MAX_RIVALS = 500;
function dockerfilesOf(facts, text) {
    const isMeant = meantAmong(facts.layout.matching(DOCKERFILE), [text]);
    return facts.diff.files.filter(({ path }) => DOCKERFILE.test(path) && isMeant(path));
}
function chartFilesOf({ diff, layout, pathsInUse }, text) {
    const charts = new Set(layout.matching(CHART).map((path) => external_node_path_.posix.dirname(path)));
    const isMeant = meantAmong([...charts], [text, [...pathsInUse].join()]);
    return diff.files.filter(({ path }) => {
        const [isOfChart, folder = '.'] = CHART_FILE.exec(path) ?? [];
        return isOfChart && (charts.has(folder) || CHARTS_FOLDER.test(folder)) && isMeant(folder);
    });
}
/** Those that a step applies, by their name or their folder's, or that lie where such files usually do. */
function clusterManifestsOf({ diff, layout, pathsInUse }, text) {
    const isApplied = (path) => !CHARTS_FOLDER.test(path) &&
        (MANIFESTS_FOLDER.test(path) || foldersUpFrom(path).some((each) => pathsInUse.has(each)));
    const isMeant = meantAmong(layout.matching(YAML).slice(0, MAX_RIVALS).filter(isApplied), [text]);
    return diff.files.filter(({ path }) => YAML.test(path) && isApplied(path) && isMeant(path));
}
/** Of several alike, those that the first text to name any names best. If none does, those with no name of their own. */
function meantAmong(rivals, texts) {
    if (rivals.length < 2)
        return () => true;
    const names = rivals.slice(0, MAX_RIVALS).map(namesIn);
    for (const text of texts) {
        const said = new Set(namesIn(text));
        const fitOf = (words) => words.filter((word) => said.has(word)).length;
        const best = Math.max(...names.map(fitOf));
        if (best > 0)
            return (path) => fitOf(namesIn(path)) >= best;
    }
    return (path) => namesIn(path).length === 0;
}
function namesIn(text) {
    return (text.toLowerCase().match(/[a-z\d]+/g) ?? []).filter((word) => !COMMON_WORD.test(word));
}

;// CONCATENATED MODULE: ./src/origin/in-change.ts
// The ways in which a diff shows that a cause comes from the change. Each gives a sentence that a person can check.









const DOCKER_BUILD = /\b(?:docker|podman|buildah)[ -](?:buildx|build|bud|compose)\b|\bbuild-push-action\b|\bfailed to solve\b/;
/** What a workflow's own text can get wrong: a command, an input, a secret, a permission, a version. */
const OF_A_WORKFLOW = [
    'config.missing',
    'config.invalid',
    'auth.forbidden',
    'auth.unauthorized',
    'dependency.resolution',
];
/** What a tool finds fault with depends on its settings. */
const OF_SETTINGS = /^(?:build\.|test\.coverage$|config\.invalid$)/;
/** A tool's settings are named after it: `.eslintrc.json`, `vite.config.ts`, `ruff.toml`, `.flake8`. */
const SETTINGS_FILE = /(?:^|\/)(?=\.|[^/]*config\.|[^/]*\.(?:toml|ini|cfg|jsonc?|ya?ml|xml)$)\.?([a-z\d-]+?)(?:rc|ignore|config)?(?:\.[^/]*)?$/;
const SETTINGS_NAMES = { tsc: 'ts', 'golangci-lint': 'golangci' };
const MIN_NAME = 3;
/** Says how the change touches a cause, if it does. */
function editBehind(facts) {
    const { cause, involved, diff } = facts;
    if (diff.files.length === 0)
        return undefined;
    const excerpts = cause.evidence.flatMap(({ step, text }) => [step, text]);
    const text = [cause.title, cause.step, ...involved.script, ...excerpts].join('\n');
    // An outage or a lost machine has nothing to do with what was asked of it.
    const checks = cause.transient
        ? [sourceFile]
        : [dependencies, sourceFile, namedFile, namedThing, missingModule, settings, deployment, dockerfile, workflow];
    for (const check of checks) {
        const reason = check(facts, text);
        if (reason !== undefined)
            return reason;
    }
    return undefined;
}
function because(files, why) {
    return files.length > 0 ? `${changeTo(files)}, ${why}.` : undefined;
}
/** The files that the failure lies in or runs through. */
const sourceFile = (facts) => {
    const { cause, involved, diff } = facts;
    const byPath = new Map(diff.files.map((file) => [file.path, file]));
    const first = (paths) => paths.flatMap((path) => byPath.get(path) ?? []).slice(0, 1);
    return (because(first(involved.testFiles), `which has ${(cause.tests?.length ?? 0) > 1 ? 'a' : 'the'} failed test`) ??
        because(first(involved.frames), 'which the failure runs through') ??
        because(first(placesOf(facts)), 'where it fails'));
};
const dependencies = (facts, text) => {
    const { cause, diff, layout } = facts;
    if (!cause.cause.startsWith('dependency.'))
        return undefined;
    for (const ecosystem of ECOSYSTEMS) {
        const manager = ecosystem.managers.find(({ sign }) => sign.test(text));
        const files = manager ? manifestsOf(ecosystem, facts) : [];
        if (!manager || files.length === 0)
            continue;
        const manifests = files.filter(({ path }) => external_node_path_.posix.basename(path) === manager.manifest);
        const [{ locks }, [first]] = [manager, manifests];
        const isLockLeft = cause.rule === 'dependency.lock-file' && diff.isWhole && manifests.length === files.length;
        if (!isLockLeft || !locks || !first)
            return because(files, 'and the failure is in the dependencies');
        const folder = layout.nearestWith(locks, external_node_path_.posix.dirname(first.path)) ?? '.';
        return `${changeTo(manifests)} but not ${(0,prose/* code */.aY)(external_node_path_.posix.join(folder, locks[0]))}.`;
    }
    return undefined;
};
/** With no place of its own, a failure is about the files that it names, or that its step does. */
const namedFile = ({ cause, involved, diff }) => {
    const namedIn = (text) => {
        const paths = pathsIn(text);
        // A bare word such as `build` is rarely meant as a path.
        return diff.files.filter(({ path }) => paths.has(path) && (/[./]/.test(path) || isSetUpFile(path)));
    };
    const isOutside = (0,candidate/* isOfEnvironment */.PZ)(cause.cause) && !cause.cause.startsWith('k8s.');
    const script = cause.location || cause.tests || isOutside ? [] : involved.script;
    return (because(namedIn(cause.title), 'which the error names') ??
        because(namedIn(script.join('\n')), 'which the failed step uses'));
};
/** A module, an image, a variable or a host that the title names, or a package, in a changed line that declares it. */
const namedThing = (facts) => {
    const { cause, involved, diff } = facts;
    const inTitle = cause.cause === 'test.failure' ? [] : cause.title.split('`').filter((_, at) => at % 2 === 1);
    const names = [...inTitle, ...involved.packages, ...(OF_SETTINGS.test(cause.cause) ? [toolOf(facts)] : [])];
    if (names.length === 0)
        return undefined;
    const declaring = [
        ...ECOSYSTEMS.flatMap((ecosystem) => manifestsOf(ecosystem, facts)),
        ...workflowsOf(facts),
        ...diff.files.filter(({ path }) => /^(?!\.github\/workflows\/).*\.ya?ml$/.test(path) && !isManifest(path)),
    ];
    for (const name of names.filter(({ length }) => length >= MIN_NAME)) {
        const words = new Words(name);
        const file = declaring.find((each) => changeMentions(each, words));
        if (file)
            return because([file], `on a line with ${(0,prose/* code */.aY)(name)}`);
    }
    return undefined;
};
/** With no patch to show that the module's line is another, the manifest is enough. */
const missingModule = (facts, text) => {
    const ecosystem = ECOSYSTEMS.find(({ missing }) => missing?.test(text));
    const files = ecosystem ? manifestsOf(ecosystem, facts).filter(({ patch }) => patch === undefined) : [];
    return because(files, 'and a module is missing');
};
const settings = (facts) => {
    if (!OF_SETTINGS.test(facts.cause.cause))
        return undefined;
    const [program = ''] = facts.involved.script.at(-1)?.split(' ') ?? [];
    const tools = (0,lists/* distinct */.dM)([toolOf(facts), program].map((tool) => SETTINGS_NAMES[tool] ?? tool));
    const folders = foldersOf(facts);
    const files = facts.diff.files.filter(({ path }) => tools.includes(SETTINGS_FILE.exec(path)?.[1] ?? '/') &&
        !isManifest(path) &&
        (folders.length === 0 || folders.some((folder) => isWithin(folder, external_node_path_.posix.dirname(path)))));
    return because(files, 'which configures the tool that failed');
};
/** A reader's rule is named after its tool. */
function toolOf({ cause }) {
    return /^(.+)\.(?:error|problem)$/.exec(cause.rule)?.[1] ?? '';
}
const deployment = (facts, text) => {
    const isInCluster = facts.cause.cause.startsWith('k8s.');
    const runs = (program) => isInCluster || (program.test(text) && !facts.cause.tests);
    return (because(runs(/\bhelm\b/) ? chartFilesOf(facts, text) : [], 'in the chart that the job uses') ??
        because(runs(/\b(?:kubectl|kustomize)\b/) ? clusterManifestsOf(facts, text) : [], 'which the job deploys'));
};
const dockerfile = (facts, text) => {
    const { rule, tests } = facts.cause;
    const mayBeOfImage = (DOCKER_BUILD.test(text) && !tests) || rule === 'dependency.image-not-found';
    return because(mayBeOfImage ? dockerfilesOf(facts, text) : [], 'whose image the job builds');
};
const workflow = (facts) => {
    const { cause, diff, pathsInUse } = facts;
    const { path, failedSteps } = facts.workflow;
    const file = diff.files.find((each) => each.path === path);
    const isInStep = (at) => failedSteps.some(({ line, lastLine }) => at >= line && at <= lastLine);
    if (file && changedLines(file.patch ?? '').some(isInStep))
        return `This change edits the failed step, in ${(0,prose/* code */.aY)(file.path)}.`;
    if (!OF_A_WORKFLOW.includes(cause.cause) || cause.location)
        return undefined;
    const others = diff.files.filter(({ path }) => (/\/action\.ya?ml$/.test(path) && pathsInUse.has(external_node_path_.posix.dirname(path))) ||
        (cause.rule === 'missing.toolchain' && TOOL_VERSIONS.test(path)));
    return because([...workflowsOf(facts), ...others].slice(0, 1), 'which sets this job up');
};

;// CONCATENATED MODULE: ./src/origin/pins.ts
// Whether a change can be what moved a version.





const SCRIPT = /(?:\.(?:sh|bash|ps1|bat|mk)|Makefile|[Jj]ustfile|Taskfile\.ya?ml|noxfile\.py|Rakefile)$/;
const INSTALLING = ['install', 'add', 'sync', 'update', 'upgrade', 'get', 'ci', 'pull'].map((word) => new Words(word));
/** Says how the change has moved it, if it has. A package moves with any edit of its manifests, as others depend on it. */
function editThatMoved(drift, facts) {
    const ecosystem = ecosystemOf(drift);
    const name = new Words(drift.name);
    // A tool or a machine is asked for by its series, and seldom under the name that it prints.
    const words = ecosystem ? [name] : [name, new Words(drift.to.split('.', 2).join('.'))];
    const saying = filesThatMayConcern(facts).filter((file) => (isSetUpFile(file.path) || SCRIPT.test(file.path) || (!ecosystem && isManifest(file.path))) &&
        words.some((word) => changeMentions(file, word)));
    const files = [ecosystem ? manifestsOf(ecosystem, facts) : [], saying, unreadPins(drift, facts)].find(({ length }) => length > 0);
    return files && `${changeTo(files)}.`;
}
/** With no patch to show that another line has changed, the file that pins it is enough. */
function unreadPins({ kind }, facts) {
    const ofTools = kind === 'tool' ? facts.diff.files.filter(({ path }) => TOOL_VERSIONS.test(path)) : [];
    const workflows = kind === 'tool' || kind === 'action' ? workflowsOf(facts) : [];
    return [...ofTools, ...workflows].filter(({ patch }) => patch === undefined);
}
/** The changed files that could have moved it without saying so. */
function filesThatMayMove(drift, facts) {
    const [ecosystem, name] = [ecosystemOf(drift), new Words(drift.name)];
    // A tool is often installed as a package, or asked for in a manifest.
    const mayBeIn = (path) => ecosystem ? ecosystem.files.test(path) : drift.kind !== 'action' && isManifest(path);
    const mayInstall = (file) => (SCRIPT.test(file.path) || facts.pathsInUse.has(file.path)) &&
        (file.patch === undefined || INSTALLING.some((word) => changeMentions(file, word)));
    return filesThatMayConcern(facts).filter((file) => isSetUpFile(file.path) || mayBeIn(file.path) || mayInstall(file) || changeMentions(file, name));
}
/** The file in which a person would look for its version: one that the job names, or the nearest to the failure. */
function fileThatPins(drift, facts) {
    const { involved, layout, pathsInUse, workflow } = facts;
    const ecosystem = ecosystemOf(drift);
    if (!ecosystem)
        return drift.kind === 'action' || drift.kind === 'runner-image' ? workflow.path : undefined;
    const named = drift.kind === 'python' ? involved.requirements[0] : undefined;
    const [folder = '.'] = foldersOf(facts);
    const manifests = ecosystem.managers.map(({ manifest }) => manifest);
    const rank = (path) => path.split('/').length * manifests.length + manifests.lastIndexOf(external_node_path_.posix.basename(path));
    const above = layout.matching(ecosystem.files).filter((path) => isWithin(folder, external_node_path_.posix.dirname(path)));
    return (named ?? [...pathsInUse].find((path) => ecosystem.files.test(path)) ?? above.sort((a, b) => rank(b) - rank(a))[0]);
}
function ecosystemOf({ kind }) {
    return kind && ECOSYSTEMS.find((each) => each.kind === kind);
}

;// CONCATENATED MODULE: ./src/origin/origin.ts
// Decides whose failure a cause is. docs/history.md states these rules in prose.






/** Wrongly excusing a change is the worst mistake, so each kind but `change` needs evidence that it is not the change. */
function originOf(facts) {
    const { cause, passOnSameCommit } = facts;
    const { history, drift = [] } = cause;
    const tied = drift.filter(({ tie }) => tie);
    const edit = movedByChange(tied, facts) ?? editBehind(facts);
    const labelled = (0,origin/* originOfLabel */.E$)(cause);
    const moved = tied[0] && (0,report_drift/* driftSentence */.L9)(tied[0]);
    const ofDrift = edit === undefined && tied[0] ? byTiedDrift(tied[0], facts) : undefined;
    // A pull request's diff does not show whether the base branch itself has moved the version.
    const mayBeOfBase = labelled.kind === 'base' && facts.hasPull;
    if (ofDrift?.kind === 'environment' && !mayBeOfBase)
        return ofDrift;
    // A nightly run does not come to blame its branch by failing a second time.
    if (labelled.kind === 'base' && passOnSameCommit && drift.length > 0)
        return onSameCommit(drift, passOnSameCommit);
    // These two have been seen to fail without the change, or to pass with it.
    if (labelled.kind === 'base')
        return onBase({ ...labelled, reason: (0,prose/* sentences */.hC)(moved, labelled.reason) }, facts);
    if (labelled.kind === 'flaky' && !history?.base)
        return { ...labelled, reason: (0,prose/* sentences */.hC)(edit, labelled.reason) };
    if (edit !== undefined)
        return byEdit((0,prose/* sentences */.hC)(edit, moved), facts);
    if (ofDrift)
        return ofDrift;
    if (labelled.kind === 'flaky')
        return labelled;
    if (passOnSameCommit)
        return onSameCommit(drift, passOnSameCommit);
    // An advisory that has just been published is new too.
    return cause.cause === 'dependency.audit' && facts.diff.isWhole ? origin/* NO_ORIGIN */.nj : labelled;
}
function movedByChange(tied, facts) {
    return facts.passOnSameCommit ? undefined : tied.map((each) => editThatMoved(each, facts)).find(Boolean);
}
function byTiedDrift(drift, facts) {
    const moved = (0,report_drift/* driftSentence */.L9)(drift);
    if (facts.passOnSameCommit)
        return { kind: 'environment', reason: `${moved} The commit is the same.` };
    const possibleMovers = filesThatMayMove(drift, facts);
    if (possibleMovers.length > 0)
        return { kind: 'unknown', reason: `${moved} ${changeTo(possibleMovers)}, which may have moved it.` };
    if (!facts.diff.isWhole)
        return { kind: 'unknown', reason: moved };
    const file = fileThatPins(drift, facts);
    const untouched = file === undefined ? 'touches nothing that pins it' : `does not touch ${(0,prose/* code */.aY)(file)}`;
    return { kind: 'environment', reason: `${moved} This change ${untouched}.` };
}
function byEdit(reason, { cause: { history } }) {
    if (history?.label !== 'new' || !history.base)
        return { kind: 'change', reason };
    const { branch, runCount } = history.base;
    const absence = `The failure is not in the last ${(0,prose/* counted */.hS)(runCount, 'run')} on ${(0,prose/* code */.aY)(branch)}.`;
    return { kind: 'change', reason: (0,prose/* sentences */.hC)(reason, absence), links: history.runs.slice(0, 1).map(origin/* linkTo */.uM) };
}
function onBase(labelled, { breakage, repositoryUrl }) {
    if (!breakage)
        return labelled;
    const { firstFailure, lastPass } = breakage;
    const commits = `${repositoryUrl}/compare/${lastPass.commit}...${firstFailure.commit}`;
    return {
        ...labelled,
        links: [
            { text: 'first failing run', url: firstFailure.run.url },
            lastPass.commit === firstFailure.commit
                ? { text: 'last pass, on the same commit', url: lastPass.run.url }
                : { text: 'commits since the last pass', url: commits },
        ],
    };
}
/** The label `new` would blame a change where there is none. */
function onSameCommit([drift, ...more], pass) {
    const others = more.length > 0 && `${(0,prose/* counted */.hS)(more.length, 'other version')} moved too.`;
    return {
        kind: drift ? 'environment' : origin/* NO_ORIGIN */.nj.kind,
        reason: (0,prose/* sentences */.hC)(drift && (0,report_drift/* driftSentence */.L9)(drift), others, 'The job has passed on this very commit.'),
        links: [(0,origin/* linkTo */.uM)(pass)],
    };
}

// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(5594);
;// CONCATENATED MODULE: ./src/investigation/origins.ts






/** The report's findings, with a label and an origin on each cause. */
function withOrigins(analysis, sources) {
    const { run, background, pastOf, repositoryFiles, workflowFile, clean } = sources;
    const layout = new Layout(repositoryFiles);
    return analysis.report.findings.map((finding) => {
        if (finding.role !== 'cause')
            return finding;
        const { history, ...past } = pastOf(finding);
        const cause = (0,origin/* withHistory */.$k)(finding, history, clean);
        const involved = involvedInAllJobs(cause, analysis);
        const jobNames = (0,jobs/* jobsOf */.aG)(cause, analysis.report).map(({ name }) => name);
        const declared = (0,lists/* distinct */.dM)(jobNames.map((name) => workflowFile.job(name))).flatMap(({ steps }) => steps);
        const commands = [
            ...involved.stepNames,
            ...involved.script,
            ...declared.flatMap(({ name, script }) => [name, script]),
        ];
        const facts = {
            ...{ cause, ...past, involved, layout, hasPull: background.pull !== undefined },
            pathsInUse: pathsIn(commands.join('\n')),
            diff: joined(cause.jobs.map((id) => background.diffs.get(id))),
            repositoryUrl: (0,wording/* repositoryUrlOf */.ZN)(run) ?? '',
            workflow: workflowOf(cause, jobNames, sources),
        };
        return (0,origin/* withOrigin */.D_)(cause, originOf(facts), clean);
    });
}
function involvedInAllJobs(cause, { jobFindingsOf }) {
    const parts = jobFindingsOf(cause).flatMap(({ involved }) => involved ?? []);
    const all = (key) => (0,lists/* distinct */.dM)(parts.flatMap((part) => part[key]));
    return {
        frames: all('frames'),
        testFiles: all('testFiles'),
        packages: all('packages'),
        script: all('script'),
        directories: all('directories'),
        stepNames: all('stepNames'),
        requirements: all('requirements'),
    };
}
function joined(diffs) {
    const byPath = new Map((0,lists/* distinct */.dM)(diffs).flatMap(({ files }) => files.map((file) => [file.path, file])));
    return { files: [...byPath.values()], isWhole: diffs.every((diff) => diff?.isWhole) };
}
function workflowOf(cause, names, { run, workflowFile }) {
    const own = names.map((name) => workflowFile.job(name));
    const step = cause.step ?? cause.evidence[0]?.step;
    const steps = step === undefined ? [] : (0,lists/* distinct */.dM)(names.map((name) => workflowFile.step(name, step)));
    const others = own.includes(undefined) ? [] : workflowFile.jobs.filter((job) => !own.includes(job));
    return {
        path: run.workflowPath,
        failedSteps: steps,
        otherJobs: others,
        isCalled: names.some((name) => name.includes(' / ')),
    };
}

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
// EXTERNAL MODULE: ./src/basics/bytes.ts
var bytes = __webpack_require__(5472);
// EXTERNAL MODULE: ./src/basics/turns.ts
var basics_turns = __webpack_require__(6391);
;// CONCATENATED MODULE: ./src/github/request-budget.ts

/** The requests and the time that an optional look-up may take. The clock starts when it is made. */
class RequestBudget {
    limits;
    now;
    spent = 0;
    deadline;
    constructor(limits, now = Date.now) {
        this.limits = limits;
        this.now = now;
        this.deadline = now() + limits.seconds * 1000;
    }
    get requestsLeft() {
        return this.limits.requests - this.spent;
    }
    /** Pays for one request and gives the milliseconds that it may take, or throws if it cannot be afforded. */
    spend() {
        const millisecondsLeft = this.deadline - this.now();
        if (millisecondsLeft <= 0)
            throw new GitHubError(`the ${this.limits.seconds} seconds allowed were used up`);
        if (this.requestsLeft === 0)
            throw new GitHubError(`the ${this.limits.requests} requests allowed were used up`);
        this.spent++;
        return millisecondsLeft;
    }
}

// EXTERNAL MODULE: ./src/sources/budget.ts
var budget = __webpack_require__(1245);
// EXTERNAL MODULE: ./src/sources/limits.ts
var sources_limits = __webpack_require__(5632);
;// CONCATENATED MODULE: ./src/history/look-up.ts











const HISTORY_LIMITS = { requests: 30, seconds: 20 };
const LOG_LIMITS = { fileBytes: 16 * bytes/* MIB */.D6, totalBytes: 64 * bytes/* MIB */.D6 };
const look_up_AT_ONCE = 4;
/** Asks GitHub about the past, within one budget. Whatever fails or does not fit gives undefined. */
class LookUp {
    /** Why things were missed. Each can follow a colon in a sentence. */
    setbacks = new Set();
    requestBudget;
    budget;
    client;
    constructor(connection, limits = HISTORY_LIMITS) {
        this.requestBudget = new RequestBudget(limits);
        this.budget = new budget/* ReadBudget */.Q({ ...sources_limits/* DEFAULT_READ_LIMITS */.q, ...LOG_LIMITS, ...limits });
        this.client = new GitHubClient(connection, { budget: this.requestBudget });
    }
    get requestsLeft() {
        return this.requestBudget.requestsLeft;
    }
    async ask(question) {
        try {
            return await question(this.client);
        }
        catch (error) {
            if (!(error instanceof GitHubError || error instanceof sources_limits/* LimitReached */.a))
                throw error;
            this.setbacks.add(error.message);
            return undefined;
        }
    }
    /** Downloads logs whole and in order, so that the budget is not spent waiting while the present run is read. */
    async logsOf(jobs) {
        const logs = new Map();
        const turns = new basics_turns/* Turns */.P(look_up_AT_ONCE);
        const download = async (job) => {
            const log = await this.ask((client) => this.held(logOf(client, job)));
            if (log)
                logs.set(job, log);
        };
        await Promise.all((0,lists/* distinct */.dM)(jobs).map((job) => turns.take(() => download(job))));
        return logs;
    }
    async held(log) {
        const arriving = this.budget.watched(() => log.open());
        const bytes = await (0,consumers_.buffer)(this.budget.charged(this.budget.capped(arriving, 'fileBytes')));
        return { name: log.name, open: () => external_node_stream_.Readable.from([bytes]) };
    }
}

;// CONCATENATED MODULE: ./src/history/changes.ts


const DIFF_LIMITS = { requests: 10, seconds: 10 };
/** Every failed leg of a matrix spends its own. */
const LEG_LIMITS = { ...DIFF_LIMITS, requests: 1 };
const NO_CHANGE = { files: [], isWhole: true };
/** The pull request's files or, with none, those changed since each job last passed. */
async function fetchChanges(connection, { run, pull, compared, isLeg }) {
    const lookUp = new LookUp(connection, isLeg ? LEG_LIMITS : DIFF_LIMITS);
    const ofPull = pull && (await diffOfPull(lookUp, pull, run));
    const byCommit = new Map([[run.headSha, NO_CHANGE]]);
    const diffs = new Map();
    for (const [id, { lastPass }] of compared) {
        const commit = pull ? undefined : lastPass?.commit;
        if (commit !== undefined && !byCommit.has(commit))
            byCommit.set(commit, await diffSince(lookUp, commit, run));
        const diff = commit === undefined ? ofPull : byCommit.get(commit);
        if (diff)
            diffs.set(id, diff);
    }
    return { diffs, setbacks: lookUp.setbacks };
}
async function diffOfPull(lookUp, pull, { headSha }) {
    const { hasNewerCommit, baseBranch } = pull;
    const unread = { files: [], isWhole: false };
    // Its list of files is that of its latest commit.
    if (hasNewerCommit && baseBranch !== undefined) {
        return (await lookUp.ask((client) => compareCommits(client, baseBranch, headSha))) ?? unread;
    }
    let diff = unread;
    for (let number = 1; !diff.isWhole; number++) {
        const page = await lookUp.ask((client) => listPullFiles(client, pull.number, number));
        if (!page)
            break;
        diff = { files: [...diff.files, ...page.files], isWhole: page.isWhole };
    }
    return diff;
}
async function diffSince(lookUp, commit, { headSha }) {
    const diff = await lookUp.ask((client) => compareCommits(client, commit, headSha));
    // After a force push, or on a branch that is behind, what only the passing commit had is not listed.
    return diff && { files: diff.files, isWhole: diff.isWhole && diff.isAhead };
}

;// CONCATENATED MODULE: ./src/github/branches.ts

function isOwnBranch({ repository: { owner, repo } }, branch) {
    return branch.repository.toLowerCase() === `${owner}/${repo}`.toLowerCase();
}
/** The commit that a branch is at. Undefined when this repository has no such branch, as for a tag or a fork's. */
async function findTip(client, branch) {
    if (!isOwnBranch(client, branch))
        return undefined;
    const reply = await unlessNotFound(client.call('contents: read', (octokit) => octokit.rest.repos.getBranch({ ...client.repository, branch: branch.name })));
    return reply?.data.commit.sha;
}

;// CONCATENATED MODULE: ./src/github/branch-runs.ts



/** Other events run under the branch's name too, but may build a fork's code or whatever they are told to. */
const OWN_EVENTS = ['push', 'schedule'];
const VERDICTS = ['success', 'failure', 'timed_out'];
const PAGE_SIZE = 50;
/** The latest runs in which a workflow passed or failed on a branch of this very repository, newest first. */
async function listBranchRuns(client, workflowPath, branch) {
    const { data } = await client.call('actions: read', (octokit) => octokit.rest.actions.listWorkflowRuns({
        ...client.repository,
        workflow_id: external_node_path_.posix.basename(workflowPath),
        branch,
        status: 'completed',
        per_page: PAGE_SIZE,
    }));
    // The filter goes by the branch's name alone, which a fork can share, and the order is not promised.
    return data.workflow_runs
        .toSorted((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at) || b.id - a.id)
        .map(describedRun)
        .filter((run) => run.branch?.name === branch && isOwnBranch(client, run.branch))
        .filter((run) => OWN_EVENTS.includes(run.event) && VERDICTS.includes(run.conclusion ?? ''));
}

;// CONCATENATED MODULE: ./src/history/survey.ts


const MAX_BASE_RUNS = 20;
const LATEST_RUNS = 3;
const REQUESTS_KEPT_FOR_LOGS = 12;
const NO_SURVEY = { attempts: [], ownBranch: [], base: [] };
/** `pull` is null if the run is known to have none. */
async function survey(lookUp, run, pull, defaultBranch) {
    const ownJobs = run.attempt > 1 ? await jobsOf(lookUp, run) : [];
    // Without them it is not known whether the failure has survived a re-run.
    if (!ownJobs)
        return NO_SURVEY;
    const attempts = ownJobs.filter(({ attempt = run.attempt }) => attempt < run.attempt);
    const branch = run.baseBranch ?? pull?.baseBranch ?? (pull === undefined ? undefined : defaultBranch);
    const own = pull === null && run.branch?.name !== branch ? run.branch?.name : undefined;
    const ownBranch = own === undefined ? [] : await sinceLastGreen(lookUp, await runsOn(own, lookUp, run));
    if (branch === undefined)
        return { attempts, ownBranch, base: [] };
    const { base, runCount } = await surveyBase(lookUp, await runsOn(branch, lookUp, run));
    return { attempts, ownBranch, base, window: { branch, runCount, ...(isRunOf(branch, run) && { isOwn: true }) } };
}
async function runsOn(branch, lookUp, run) {
    const { workflowPath } = run;
    if (workflowPath === undefined)
        return [];
    const listed = (await lookUp.ask((client) => listBranchRuns(client, workflowPath, branch))) ?? [];
    // Later runs of the run's own branch hold its change too.
    return listed.filter(({ id }) => !isRunOf(branch, run) || id < run.id).slice(0, MAX_BASE_RUNS);
}
function isRunOf(branch, run) {
    return run.branch?.name === branch && !run.event.startsWith('pull_request');
}
async function sinceLastGreen(lookUp, runs) {
    const green = runs.find(({ conclusion }) => conclusion === 'success');
    const failed = runs.slice(0, green && runs.indexOf(green)).slice(0, LATEST_RUNS - 1);
    const jobs = [];
    for (const run of green ? [...failed, green] : failed)
        jobs.push(...((await jobsOf(lookUp, run)) ?? []));
    return jobs;
}
async function surveyBase(lookUp, runs) {
    const base = [];
    let runCount = 0;
    for (const [index, baseRun] of runs.entries()) {
        if (isWorthListing(index, runs)) {
            const jobs = lookUp.requestsLeft > REQUESTS_KEPT_FOR_LOGS ? await jobsOf(lookUp, baseRun) : undefined;
            // The window ends here, as a gap in it could hide a failure.
            if (!jobs)
                break;
            base.push(...jobs);
        }
        runCount++;
    }
    return { base, runCount };
}
/** A green run may have skipped the job, so its jobs are listed where a pass would decide something. */
function isWorthListing(index, runs) {
    const withPrevious = runs.slice(index, index + 2);
    const followsOrHasFailure = withPrevious.some(({ conclusion, attempt }) => conclusion !== 'success' || attempt > 1);
    const isLastGreen = index === runs.findIndex(({ conclusion }) => conclusion === 'success');
    return index < LATEST_RUNS || followsOrHasFailure || isLastGreen;
}
async function jobsOf(lookUp, run) {
    const jobs = await lookUp.ask((client) => listJobs(client, run.id, 'all'));
    // A name is all that ties a job to its past, so namesakes cannot be told apart.
    const hasNamesake = (job) => jobs?.some((other) => other !== job && other.name === job.name && other.attempt === job.attempt) ?? false;
    return jobs
        ?.filter((job) => (job.state === 'passed' || job.state === 'failed') && !hasNamesake(job))
        .map((job) => ({ ...job, runId: run.id, runUrl: run.url, commit: run.headSha }))
        .sort((a, b) => (b.attempt ?? 1) - (a.attempt ?? 1));
}

;// CONCATENATED MODULE: ./src/investigation/background.ts






const NO_BACKGROUND = {
    compared: new Map(),
    logs: new Map(),
    diffs: new Map(),
    pull: undefined,
    remarks: [],
};
/** A log and an artifact. */
const REQUESTS_FOR_A_JOB = 2;
/** Fetches the past of the scope's failed jobs and what has changed, if that leaves enough of `requestsLeft` for the present. */
async function fetchBackground(request, scope, requestsLeft) {
    const { connection, run, history, jobLogs, defaultBranch } = request;
    const failed = jobsToExplain(scope);
    if (failed.length === 0)
        return NO_BACKGROUND;
    if (requestsLeft < HISTORY_LIMITS.requests + DIFF_LIMITS.requests + failed.length * REQUESTS_FOR_A_JOB) {
        const remark = "Earlier runs and the changed files were not looked up, as GitHub's rate limit is nearly reached.";
        return { ...NO_BACKGROUND, remarks: [remark] };
    }
    const lookUp = new LookUp(connection);
    const pull = await lookUp.ask(async (client) => (await findPullRequest(client, run)) ?? null);
    // With a budget for each leg, one matrix could use up the repository's requests for the hour.
    const isLeg = scope.kind === 'matrix-leg';
    const looksBack = history && !isLeg && failed.some(isListed);
    const surveyed = looksBack ? await survey(lookUp, run, pull, defaultBranch) : NO_SURVEY;
    const peers = looksBack ? [...scope.jobs, ...scope.bystanders] : [];
    const compared = new Map(failed.map((job) => [String(job.id), comparedJobsOf(job, peers, surveyed)]));
    const logs = await lookUp.logsOf(jobLogs ? logsByWorth([...compared.values()]) : []);
    const { diffs, setbacks } = await fetchChanges(connection, { run, pull: pull ?? undefined, compared, isLeg });
    const remarks = [
        ...[...lookUp.setbacks].map((reason) => `A look-up of earlier runs or their logs failed: ${reason}.`),
        ...[...setbacks].map((reason) => `Not all the changed files could be listed: ${reason}.`),
    ];
    return { compared, logs, diffs, pull: pull ?? undefined, window: surveyed.window, remarks };
}

;// CONCATENATED MODULE: ./src/investigation/read-problems.ts

/** Collects what could not be read, so that the rest still is. */
class ReadProblems {
    all = [];
    /** Gives the result of `read`, or records `consequence` with GitHub's reason and gives undefined. */
    async tolerate(consequence, read, { leftUnread = true } = {}) {
        try {
            return await read();
        }
        catch (error) {
            if (!(error instanceof GitHubError))
                throw error;
            this.all.push({ message: `${consequence}: ${error.message}.`, leftUnread });
            return undefined;
        }
    }
}

;// CONCATENATED MODULE: ./src/investigation/investigate.ts












/** Reads and analyses what the request's scope calls for. Whatever GitHub refuses becomes a warning in the report. */
async function investigate(client, runRequest, reader) {
    const { id, attempt, workflow, headSha, url } = runRequest.run;
    const listing = new ReadProblems();
    const sources = { client, notices: new FailureNotices(client), problems: listing };
    const { scope, workflowFile } = await findScope(runRequest, { ...sources, ignores: reader.config.ignores });
    const background = await fetchBackground(runRequest, scope, client.requestsLeft);
    const past = new Past(background, reader);
    const { unreadArtifacts, ...material } = await gatherMaterial(runRequest, scope, { ...sources, reader, past });
    const locating = new ReadProblems();
    let repositoryFiles;
    const changed = [...new Set(background.diffs.values())].flatMap(({ files }) => files);
    const changedFiles = new Set(changed.filter(({ action }) => action !== 'removes').map(({ path }) => path));
    const request = {
        run: { id, attempt, workflow, headSha, url },
        ...material,
        jobs: material.jobs.map((job) => ({
            ...job,
            steps: job.steps?.map((step) => ({
                ...step,
                directory: step.failed ? workflowFile.reported(job, step)?.directory : undefined,
            })),
        })),
        renumber: headLinesOf(runRequest.run, background.pull, client),
        problems: listing.all,
        changedFiles,
        listRepositoryFiles: async () => (repositoryFiles = await locating.tolerate("The repository's files could not be listed, so locations are unchecked", () => listRepositoryFiles(client, headSha))),
    };
    const analysis = await (0,analyse/* analyse */.K)(request, reader);
    const { report: analysed, filesRead } = analysis;
    const findings = withOrigins(analysis, {
        ...{
            run: runRequest.run,
            background,
            workflowFile,
            repositoryFiles: [...(repositoryFiles ?? []), ...changedFiles],
        },
        pastOf: await past.recall(material.jobs, headSha),
        clean: new clean/* Cleaner */.RO(reader.config.findSecrets),
    });
    const report = {
        ...analysed,
        findings,
        // Only the scope knows whether a run with no failed job is green or merely unfinished.
        outcome: (0,report_report/* causesOf */.cZ)(analysed).length > 0 ? 'failed' : scope.outcome,
        warnings: [...analysed.warnings, ...locating.all.map((problem) => clean/* CLEANER */.VI.line(problem.message))],
    };
    const nothingToRead = report.outcome === 'failed' && filesRead === 0;
    const complete = !report.partial && !nothingToRead && locating.all.length === 0 && reader.config.mistakes.length === 0;
    return {
        ...analysis,
        scope,
        workflowFile,
        report,
        unreadArtifacts,
        historyRemarks: background.remarks,
        nothingToRead,
        complete,
    };
}

// EXTERNAL MODULE: ./src/sources/local.ts + 2 modules
var local = __webpack_require__(4772);
;// CONCATENATED MODULE: ./src/cli/remote/repository.ts





/** A repository on GitHub whose runs are to be explained. It is only read. */
class RemoteRepository {
    connection;
    paths;
    reader;
    client;
    constructor(connection, 
    /** Files on this machine, which count for every failed job. */
    paths, reader) {
        this.connection = connection;
        this.paths = paths;
        this.reader = reader;
        this.client = new GitHubClient(connection);
    }
    /** Fetches something without which there is no answer. `what` names it in the error. */
    async fetch(what, request) {
        try {
            return await request(this.client);
        }
        catch (error) {
            if (!(error instanceof GitHubError))
                throw error;
            const reason = error.status === 404 ? 'it does not exist, or the token may not see the repository' : error.message;
            throw new Error(`${what} could not be read: ${reason}`, { cause: error });
        }
    }
    /** Explains a run as the action would with no inputs but `paths`. */
    async explain(subject) {
        const { client, connection, paths, reader } = this;
        const defaults = { artifacts: artifactFilter([]), jobLogs: true, history: true };
        return investigate(client, { connection, ...subject, ...defaults, local: await (0,local/* localInputs */.t)(paths) }, reader);
    }
}

;// CONCATENATED MODULE: ./src/cli/remote/run.ts



/** Explains a run, or the one attempt or job of it that the address names. */
async function explainRun(remote, address) {
    const { runId, jobId, pullNumber } = address;
    const latest = await remote.fetch(`run ${runId}`, (client) => fetchRun(client, runId));
    const job = jobId === undefined ? undefined : await remote.fetch(`job ${jobId}`, (client) => fetchJobPlace(client, jobId));
    if (job && job.runId !== runId)
        throw new Error(`the job in the address belongs to run ${job.runId}, not ${runId}`);
    const attempt = job?.attempt ?? address.attempt ?? latest.attempt;
    const isSuperseded = attempt !== latest.attempt;
    const run = isSuperseded
        ? await remote.fetch(`attempt ${attempt} of run ${runId}`, (client) => fetchAttempt(client, runId, attempt))
        : latest;
    const analysis = await remote.explain({
        run: { ...run, pullNumber: pullNumber ?? run.pullNumber },
        part: { isSuperseded, jobId },
    });
    const note = `This is attempt ${attempt}. The latest, attempt ${latest.attempt}, ${resultOf(latest)}.`;
    return withNotes(analysis, isSuperseded ? [note] : []);
}

;// CONCATENATED MODULE: ./src/cli/remote/server.ts


const PUBLIC = { server: 'https://github.com', api: 'https://api.github.com' };
/** Asked for one host's token, `gh` would answer with any of these, whichever host they are for. */
const TOKEN_VARIABLES = ['GH_TOKEN', 'GITHUB_TOKEN', 'GH_ENTERPRISE_TOKEN', 'GITHUB_ENTERPRISE_TOKEN'];
const GH_TIMEOUT_MS = 5000;
/** The GitHub that the environment names. */
class Server {
    env;
    apiUrl;
    /** Unknown when only its API is named. */
    url;
    constructor(env) {
        this.env = env;
        this.apiUrl = firstSet(env.GITHUB_API_URL)?.replace(/\/+$/, '') ?? PUBLIC.api;
        const url = this.apiUrl === PUBLIC.api ? PUBLIC.server : firstSet(env.GITHUB_SERVER_URL);
        this.url = url === undefined ? undefined : urlIn('GITHUB_SERVER_URL', url);
    }
    /** A remote's host comes without a port, as Git's differs from the web's. */
    mayBe(host) {
        return !this.url || [this.url.host, this.url.hostname].includes(host.toLowerCase().replace(/^(?:www|ssh)\./, ''));
    }
    async connectTo({ host, repository }) {
        // Another host's repository would be mistaken for one with the same name here.
        if (this.url && !this.mayBe(host)) {
            throw new cli_arguments/* UsageError */.eb(`the repository is on ${host}, not on ${this.url.origin}; to use another GitHub, set GITHUB_API_URL, ` +
                'as in https://HOST/api/v3');
        }
        const token = firstSet(this.env.GH_TOKEN, this.env.GITHUB_TOKEN) ?? (await this.storedToken());
        return { token, apiUrl: this.apiUrl, repository };
    }
    async storedToken() {
        const host = this.url?.host ?? urlIn('GITHUB_API_URL', this.apiUrl).host.replace(/^api\./, '');
        const env = Object.fromEntries(Object.entries(this.env).filter(([name]) => !TOKEN_VARIABLES.includes(name)));
        const token = firstSet(await (0,output_of/* outputOf */.j)('gh', ['auth', 'token', '--hostname', host], { env, timeout: GH_TIMEOUT_MS }));
        if (token !== undefined)
            return token;
        throw new cli_arguments/* UsageError */.eb("GitHub serves a run's logs only with a token: set GH_TOKEN or GITHUB_TOKEN, " +
            `or run gh auth login --hostname ${host}`);
    }
}
function urlIn(variable, value) {
    if (!URL.canParse(value))
        throw new cli_arguments/* UsageError */.eb(`${variable} is not a web address`);
    return new URL(value);
}
function firstSet(...values) {
    return values.map((value) => value?.trim()).find(Boolean);
}

;// CONCATENATED MODULE: ./src/cli/remote/explain-remote.ts









/** Explains what the command's address names on GitHub or, if it has none, the current branch. */
async function explainRemote({ paths, baselines }, reader) {
    const [url, ...others] = paths.filter(cli_arguments/* isWebAddress */.d3);
    if (others.length > 0)
        throw new cli_arguments/* UsageError */.eb('name one run at a time');
    if (baselines.length > 0)
        throw new cli_arguments/* UsageError */.eb("--baseline is for files; a run's baseline comes from earlier runs");
    const files = paths.filter((path) => path !== url);
    const server = new Server(process.env);
    const open = async (hosted) => new RemoteRepository(await server.connectTo(hosted), files, reader);
    if (url === undefined) {
        const checkout = (0,cli_checkout/* checkoutAround */.a)(process.cwd());
        if (checkout === undefined)
            throw new cli_arguments/* UsageError */.eb('name a log to read, or pipe one in; this is no Git checkout');
        return explainBranch(await checkedOutIn(checkout, server), open);
    }
    const address = parseAddress(url);
    if ('runId' in address)
        return explainRun(await open(address), address);
    if (files.length > 0)
        throw new cli_arguments/* UsageError */.eb("files belong to one run, so name them with that run's address");
    return explainPullRequest(await open(address), address.pullNumber);
}


/***/ })

};
