export const id = 87;
export const ids = [87];
export const modules = {

/***/ 3087:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  investigateRun: () => (/* binding */ investigateRun)
});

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

;// CONCATENATED MODULE: ./src/github/quota.ts

/** So many requests go to reading even when few are left, or there would be nothing to publish. */
const FEWEST_FOR_READING = 8;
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
        const reserve = Math.min(this.reserve, Math.max(remaining - FEWEST_FOR_READING, Math.ceil(remaining / 2)));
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
const MOST_GIVEN_UP = 4;
/** A quicker failure loses little time, however often it comes. */
const SLOW_FAILURE_MS = 2000;
/** Where a request is cut off. GitHub itself gives up on one after ten seconds. */
const LONGEST_ATTEMPT_MS = 20_000;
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
        if (now - lastProgressAt >= SLOW_FAILURE_MS && spareMs < LONGEST_ATTEMPT_MS)
            this.abandoned.set(error.host, error);
        const givenUp = this.givenUp.get(error.status) ?? 0;
        if (failures >= MAX_ATTEMPTS)
            this.givenUp.set(error.status, givenUp + 1);
        const isFutile = failures >= MAX_ATTEMPTS || givenUp >= MOST_GIVEN_UP || this.abandoned.has(error.host);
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
            const timeoutMs = Math.min(LONGEST_ATTEMPT_MS, budget?.spend() ?? Infinity);
            options.request = { ...options.request, signal: AbortSignal.timeout(timeoutMs) };
        });
        // Octokit passes on whatever is not whole JSON, which its paging takes for an empty list.
        this.octokit.hook.after('request', ({ status, headers, data }) => {
            this.quota.note(headers, Date.now());
            const isJson = headers['content-type']?.includes('json') === true;
            if (status < 300 && isJson && typeof data === 'string' && (status === 200 || data !== '')) {
                throw new GitHubError("GitHub's reply was cut short", { transient: true });
            }
            if (status === 200 && !isJson)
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
function isRequestError(error) {
    return error instanceof Error && error.name === 'HttpError';
}

;// CONCATENATED MODULE: ./src/github/runs.ts
async function fetchRun(client, id) {
    const { data } = await client.call('actions: read', (octokit) => octokit.rest.actions.getWorkflowRun({ ...client.repository, run_id: id }));
    return describedRun(data);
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

// EXTERNAL MODULE: ./src/analysis/analyse.ts + 14 modules
var analyse = __webpack_require__(2344);
// EXTERNAL MODULE: ./node_modules/@actions/http-client/lib/index.js + 1 modules
var lib = __webpack_require__(4942);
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
        const code = error instanceof Error && 'code' in error ? String(error.code) : 'no reply';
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
/** By default lists the latest attempt, which after a partial re-run includes the jobs that were not run again. */
async function listJobs(client, runId, attempts = 'latest') {
    const jobs = await client.call('actions: read', (octokit) => octokit.paginate(octokit.rest.actions.listJobsForWorkflowRun, {
        ...client.repository,
        ...FULL_PAGES,
        run_id: runId,
        filter: attempts,
    }));
    // A server that lists no labels leaves no way to tell a check from a job that never got a runner.
    const canTell = jobs.some((job) => 'labels' in job);
    return jobs
        .filter((job) => !canTell || isJob(job))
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
function logOf(client, job) {
    const name = `${job.name}.log`;
    return {
        name,
        url: job.url,
        open: () => download(client, name, (octokit, options) => octokit.rest.actions.downloadJobLogsForWorkflowRun({ ...client.repository, ...options, job_id: job.id })),
    };
}
/** GitHub shows a leg as `name (matrix, values)`. */
function matrixOf({ name }) {
    const valuesAt = name.indexOf(' (');
    return valuesAt > 0 && name.endsWith(')') ? name.slice(0, valuesAt) : undefined;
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
const MOST_MISSES = 8;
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
            if (this.missesWithoutLog >= MOST_MISSES)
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
        for (let start = 0, misses = 0; start < jobs.length && misses < MOST_MISSES; start += AT_ONCE) {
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
    try {
        const { data } = await client.call('contents: read', (octokit) => octokit.rest.repos.getContent({ ...client.repository, path, ref: sha }));
        if (Array.isArray(data) || data.type !== 'file')
            throw new GitHubError('it is not a file');
        // Past 1 MB, GitHub leaves the content out.
        if (data.encoding !== 'base64')
            throw new GitHubError('it is too large');
        return Buffer.from(data.content, 'base64');
    }
    catch (error) {
        if (error instanceof GitHubError && error.status === 404)
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: ./src/report/history.ts
var report_history = __webpack_require__(4518);
;// CONCATENATED MODULE: ./src/history/compared-jobs.ts

/** The budget would not reach far into any job's past if a whole matrix shared it. */
const MOST_JOBS_WITH_LOGS = 5;
/** `peers` are the jobs of its own run. */
function comparedJobsOf(job, peers, survey) {
    const isUnique = !peers.some(({ id, name }) => id !== job.id && name === job.name);
    const isSameJob = ({ name }) => isUnique && name === job.name;
    const attempts = survey.attempts.filter(isSameJob);
    const base = survey.base.filter(isSameJob);
    const matrix = matrixOf(job);
    const siblings = peers.filter((peer) => matrix !== undefined && matrixOf(peer) === matrix);
    return { attempts, base, green: [...attempts, ...base, ...siblings].find(({ state }) => state === 'passed') };
}
function failuresAmong({ base }) {
    return base.filter(({ state }) => state === 'failed');
}
/** Every job's baseline, then every job's latest failure, and so on back. */
function logsByWorth(all) {
    return all
        .slice(0, MOST_JOBS_WITH_LOGS)
        .flatMap((each) => [each.green, ...failuresAmong(each)].flatMap((job, rank) => (job ? { job, rank } : [])))
        .sort((a, b) => a.rank - b.rank)
        .map(({ job }) => job);
}

// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __webpack_require__(8850);
;// CONCATENATED MODULE: ./src/history/label.ts
// Decides labels from what has been fetched. docs/history.md states these rules in prose.

const FEWEST_RUNS_FOR_NEW = 3;
/** Once is a breakage and its fix. */
const FEWEST_RECOVERIES_FOR_FLAKY = 2;
/** When these come and go, the code, a tool or an advisory has changed, and a re-run will not undo that. */
const NEVER_FLAKY = ['build.compile', 'build.lint', 'dependency.audit'];
/** Labels a cause only if all its jobs agree: what is flaky in one leg and now fails in all is a regression. */
function historyOf(cause, jobs, window) {
    const rulings = jobs.map((job) => ({ job, ruling: rulingOn(cause, job) }));
    const first = rulings.find(({ ruling }) => ruling)?.ruling;
    if (!first)
        return undefined;
    // A broken base branch can fail more legs than there are requests to read their logs with.
    const isExcused = ({ base: [latest] }) => first.label === 'base-failing' && latest?.passed === false && !latest.findings;
    if (!rulings.every(({ job, ruling }) => (ruling ? ruling.label === first.label : isExcused(job))))
        return undefined;
    const runs = first.shownBy.map(({ run }) => run);
    return {
        label: first.label,
        runs: runs.filter((run, index) => runs.findIndex(({ id }) => id === run.id) === index),
        ...(first.isFromBase && window && { base: window }),
    };
}
function rulingOn(cause, job) {
    const mayBeFlaky = !(0,report_report/* isGeneric */.AE)(cause) && !NEVER_FLAKY.includes(cause.cause);
    const passes = job.attempts.filter(({ passed }) => passed);
    if (passes.length > 0)
        return mayBeFlaky ? { label: 'flaky', shownBy: passes, isFromBase: false } : undefined;
    const same = (0,report_report/* isGeneric */.AE)(cause) ? [] : job.base.filter((result) => failedOf(cause, result));
    // A flake that survives a re-run is more likely a regression that looks like one.
    if (mayBeFlaky && job.attempts.length === 0 && comesAndGoes(same, job.base)) {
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
        (recoveries.length >= FEWEST_RECOVERIES_FOR_FLAKY || recoveries.some(({ onSameCommit }) => onSameCommit)));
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
    const isEnough = new Set(gotAsFar.map(({ run }) => run.id)).size >= FEWEST_RUNS_FOR_NEW;
    return isEnough && gotAsFar[0] === base[0] ? gotAsFar : undefined;
}
function resembles(earlier, cause) {
    return earlier.fingerprint === cause.fingerprint || (earlier.tests ?? []).some((test) => cause.tests?.includes(test));
}

;// CONCATENATED MODULE: ./src/history/past.ts




/** Brings the past to bear on the present run: as baselines before it is read, and as labels afterwards. */
class Past {
    records;
    reader;
    constructor(records, reader) {
        this.records = records;
        this.reader = reader;
    }
    /** The job's earlier failures get the same baseline as `inputs`, so that their findings can be compared. */
    applyBaseline(job, inputs) {
        const { compared, logs } = this.records;
        const own = compared.get(String(job.id));
        const baseline = own?.green && logs.get(own.green);
        if (!baseline)
            return;
        this.reader.compare([...inputs, ...failuresAmong(own).flatMap((failure) => logs.get(failure) ?? [])], [baseline]);
    }
    /** `jobs` are those from which the report was made. */
    async label(report, jobs) {
        const histories = new Map();
        for (const job of jobs)
            histories.set(job.id, await this.historyOfJob(job));
        return (0,report_history/* withHistory */.$k)(report, (cause) => {
            const ofItsJobs = cause.jobs.flatMap((id) => histories.get(id) ?? []);
            return historyOf(cause, ofItsJobs, this.records.window);
        });
    }
    async historyOfJob({ id, log, steps = [] }) {
        const { attempts = [], base = [] } = this.records.compared.get(id) ?? {};
        const isComparable = base.some((job) => job.state === 'failed' && this.records.logs.has(job));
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
            run: { id: job.runId, attempt: job.attempt ?? 1, url: job.url ?? job.runUrl },
            passed,
            steps: job.steps.map(({ name }) => name),
            findings: passed ? undefined : await this.findingsIn(this.records.logs.get(job), job.steps),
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

// EXTERNAL MODULE: ./src/report/clean.ts + 1 modules
var clean = __webpack_require__(3980);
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
    return displayName.replace(/^.* \/ /, '').replace(/ \(.*\)$/, '');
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
const MOST_BYTES = 256 * 1024;
class WorkflowFile {
    jobs;
    constructor(jobs = []) {
        this.jobs = jobs;
    }
    /** A matrix adds its values to a job's name, and a called workflow its own job's. */
    job(shown) {
        const [caller = shown] = shown.split(' / ');
        const spellings = [shown, caller].flatMap((name) => [name, name.replace(/ \(.*\)$/, '')]);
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
    return content && content.length <= MOST_BYTES ? parseWorkflowFile(content.toString()) : new WorkflowFile();
}
function parseWorkflowFile(text) {
    const lineCounter = new dist/* LineCounter */.HN();
    const document = (0,dist/* parseDocument */.Tp)(text, { lineCounter, uniqueKeys: false });
    const lineOf = (node) => lineCounter.linePos(((0,dist/* isNode */.Ll)(node) ? node.range?.[0] : 0) ?? 0).line;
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
            line: lineOf(step),
            directory: script === undefined || EXPRESSION.test(directory) ? undefined : directory,
        };
    };
    const jobOf = ({ key, value: job }) => {
        if (!(0,dist/* isMap */.jh)(job))
            return [];
        const listed = job.get('steps');
        const steps = (0,dist/* isSeq */.oP)(listed) ? listed.items.filter(dist/* isMap */.jh).map((step) => stepOf(step, job)) : [];
        const mayFail = job.get('continue-on-error') === true;
        return [{ name: textAt(job, 'name') ?? String(key), line: lineOf(key), mayFail, steps }];
    };
    const jobs = document.get('jobs');
    return new WorkflowFile((0,dist/* isMap */.jh)(jobs) ? jobs.items.flatMap(jobOf) : []);
}

;// CONCATENATED MODULE: ./src/investigation/find-scope.ts




/** The list of jobs can show one as running for some seconds after it has ended. */
const RELISTING_PAUSES_MS = [1000, 2000, 5000];
const SHORTEST_JOB_MS = 10_000;
/** Decides which of the run's jobs are to be explained. The workflow's file is read only after a failure. */
async function findScope(request, means) {
    const jobs = await findJobs(request, means);
    const scope = decideScope(request, jobs);
    if (scope.outcome !== 'failed')
        return { scope, workflowFile: new WorkflowFile() };
    const workflowFile = await fetchWorkflowFile(means.client, request.run);
    const declared = jobs?.map((job) => job.state === 'failed' && workflowFile.job(job.name)?.mayFail ? { ...job, state: 'allowed' } : job);
    return { scope: decideScope(request, declared), workflowFile };
}
/** Asks GitHub what became of the run's jobs. Undefined when they cannot be listed. */
async function findJobs(request, means) {
    const { client, ignores, notices, problems } = means;
    const list = async (consequence) => {
        const jobs = await problems.tolerate(consequence, () => listJobs(client, request.run.id));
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
    const isWellBefore = ({ startedAt = 0 }) => startedAt + SHORTEST_JOB_MS < (ownJob?.startedAt ?? 0);
    return unfinished.some((job) => local.inputs.length === 0 || isWellBefore(job));
}

;// CONCATENATED MODULE: ./src/github/compare.ts
const MOST_FILES_LISTED = 300;
/** What changed from one commit to a descendant of it. */
async function compareCommits(client, from, to) {
    const { data } = await client.call('contents: read', (octokit) => 
    // The page's size counts commits. The files all come with the first page.
    octokit.rest.repos.compareCommitsWithBasehead({ ...client.repository, basehead: `${from}...${to}`, per_page: 1 }));
    const { files = [] } = data;
    return {
        patches: new Map(files.map(({ filename, patch }) => [filename, patch])),
        isWhole: files.length < MOST_FILES_LISTED,
    };
}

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
/** The branch that the run's pull request is to be merged into, if it has one. */
async function findBaseBranch(client, run) {
    return run.baseBranch ?? (await findPullRequest(client, run))?.baseBranch;
}
async function byNumber(client, number, sha) {
    try {
        const { data } = await client.call('pull-requests: read', (octokit) => octokit.rest.pulls.get({ ...client.repository, pull_number: number }));
        return pullOf(data, sha);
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

;// CONCATENATED MODULE: ./src/investigation/line-maps.ts
// From a line's number in one version of a file to its number in an earlier one.
const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
/** How many neighbours on each side can tell equal lines apart. */
const CONTEXT = 20;
/** By the patch from the earlier version to the later. A line that the patch added goes to the one above it. */
function byPatch(patch) {
    return (line) => {
        let [earlier, later] = [0, 0];
        for (const row of patch.split('\n')) {
            const [, from, fromCount, to, toCount] = HUNK.exec(row) ?? [];
            if (from !== undefined) {
                // An empty range is given by the line before it.
                const start = Number(to) - (toCount === '0' ? 0 : 1);
                if (start >= line)
                    break;
                [earlier, later] = [Number(from) - (fromCount === '0' ? 0 : 1), start];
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
const MOST = { comparisons: 2, files: 3 };
/** Renumbers the lines of the files that the base has changed. What GitHub refuses leaves them as they are. */
function headLinesOf(run, client) {
    if (run.event !== 'pull_request')
        return undefined;
    let latestMerge;
    const findMerge = async () => run.mergeSha ?? (await unlessRefused(findPullRequest(client, run)))?.mergeSha;
    const comparisonWith = firstFew(MOST.comparisons, (merge) => unlessRefused(compareCommits(client, run.headSha, merge)));
    const mapByText = firstFew(MOST.files, async (merge, path) => {
        const merged = await unlessRefused(fetchRepositoryFile(client, path, merge));
        const own = merged && (await unlessRefused(fetchRepositoryFile(client, path, run.headSha)));
        return merged && own && byText(own.toString(), merged.toString());
    });
    return async ({ path, line }, checkout) => {
        // GitHub makes the merge anew when the base moves, so the one that the log names comes first.
        const merge = checkout ? checkout.merge : await (latestMerge ??= findMerge());
        if (merge === undefined || merge === run.headSha)
            return line;
        const comparison = await comparisonWith(merge, '');
        const patch = comparison?.patches.get(path);
        if (patch !== undefined)
            return byPatch(patch)(line);
        if (comparison?.isWhole && !comparison.patches.has(path))
            return line;
        return (await mapByText(merge, path))?.(line) ?? line;
    };
}
/** Asks once for each of the first few commits and paths, and knows nothing of the rest. */
function firstFew(most, ask) {
    const answers = new Map();
    return async (commit, path) => {
        const key = `${commit}:${path}`;
        if (!answers.has(key) && answers.size < most)
            answers.set(key, ask(commit, path));
        return answers.get(key);
    };
}

;// CONCATENATED MODULE: ./src/github/artifacts.ts


/** Lists a run's artifacts. A name can repeat across attempts, and then only the newest is listed. */
async function listArtifacts(client, runId) {
    const listed = await client.call('actions: read', (octokit) => octokit.paginate(octokit.rest.actions.listWorkflowRunArtifacts, {
        ...client.repository,
        ...FULL_PAGES,
        run_id: runId,
    }));
    const oldestFirst = listed
        .map(({ id, name, created_at }) => ({ id, name, createdAt: created_at ? Date.parse(created_at) : undefined }))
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

// EXTERNAL MODULE: ./src/analysis/input-reader.ts + 132 modules
var input_reader = __webpack_require__(4597);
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
        await Promise.all(Array.from({ length: input_reader/* AT_ONCE */.Qd }, work));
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
        const uploaded = [...logs].flatMap(({ outline }) => [...outline.uploadedArtifactIds]);
        if (problems.length === 0)
            this.uploads.set(job, uploaded);
    }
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
    const shared = [...new Set(wordsOf(jobName))].filter((word) => artifactWords.includes(word));
    const matrixValues = wordsOf(/\(([^()]*)\)$/.exec(jobName)?.[1] ?? '');
    const namesTheLeg = matrixValues.length > 0 && ` ${artifactWords.join(' ')} `.includes(` ${matrixValues.join(' ')} `);
    return shared.length + (namesTheLeg ? 0.5 : 0);
}
function wordsOf(name) {
    return name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

;// CONCATENATED MODULE: ./src/investigation/sort-artifacts.ts


/** The logs of jobs that did not fail are read only to settle whose an artifact is. */
const MOST_RIVAL_LOGS = 30;
/** Ties artifacts to the failed jobs, so that what another job or an earlier attempt uploaded is not blamed. */
async function sortArtifacts(artifacts, hints) {
    const { scope, logs } = hints;
    const explained = jobsToExplain(scope);
    const isExplained = (job) => explained.includes(job);
    const contested = [...uploadersOf(artifacts, hints)]
        .map(([artifact, uploaders]) => bestNamed(artifact, uploaders))
        .filter((owners) => owners.some(isExplained));
    const rivals = new Set(contested.flat().filter((job) => job.state === 'passed' || job.state === 'cancelled'));
    await logs?.findUploads([...rivals].slice(0, MOST_RIVAL_LOGS));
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
async function gatherMaterial(request, scope, means) {
    const { local } = request;
    const { client, reader, past, notices, problems } = means;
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
    const artifacts = await chooseArtifacts(request, scope, logs, means);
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
async function chooseArtifacts({ artifacts: isWanted, run }, scope, logs, { client, problems }) {
    const chosen = { toRead: [], unread: { filteredOut: [], unrelated: [] } };
    // Every leg of a matrix would download every other leg's artifacts.
    if (isWanted === 'none' || scope.kind === 'matrix-leg' || jobsToExplain(scope).length === 0)
        return chosen;
    const listed = (await problems.tolerate("The run's artifacts could not be listed", () => listArtifacts(client, run.id))) ?? [];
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

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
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
var limits = __webpack_require__(5632);
;// CONCATENATED MODULE: ./src/history/look-up.ts








const MIB = 1024 * 1024;
const MOST_REQUESTS = 30;
const LIMITS = { requests: MOST_REQUESTS, seconds: 20, fileBytes: 16 * MIB, totalBytes: 64 * MIB };
const look_up_AT_ONCE = 4;
/** Asks GitHub about the past, within one budget. Whatever fails or does not fit gives undefined. */
class LookUp {
    /** Why things were missed. Each can follow a colon in a sentence. */
    setbacks = new Set();
    requestBudget = new RequestBudget(LIMITS);
    budget = new budget/* Budget */._({ ...limits/* DEFAULT_READ_LIMITS */.q, ...LIMITS });
    client;
    constructor(connection) {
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
            if (!(error instanceof GitHubError || error instanceof limits/* LimitReached */.a))
                throw error;
            this.setbacks.add(error.message);
            return undefined;
        }
    }
    /** Downloads logs whole and in order, so that the budget is not spent waiting while the present run is read. */
    async logsOf(jobs) {
        const logs = new Map();
        const queue = new Set(jobs).values();
        const work = async () => {
            for (const job of queue) {
                const log = await this.ask((client) => this.held(logOf(client, job)));
                if (log)
                    logs.set(job, log);
            }
        };
        await Promise.all(Array.from({ length: look_up_AT_ONCE }, work));
        return logs;
    }
    async held(log) {
        const arriving = this.budget.watched(() => log.open());
        const bytes = await (0,consumers_.buffer)(this.budget.charged(this.budget.capped(arriving, 'fileBytes')));
        return { name: log.name, open: () => external_node_stream_.Readable.from([bytes]) };
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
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
    const repository = `${client.repository.owner}/${client.repository.repo}`;
    // The filter goes by the branch's name alone, which a fork can share, and the order is not promised.
    return data.workflow_runs
        .toSorted((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at) || b.id - a.id)
        .map(describedRun)
        .filter((run) => run.branch?.repository === repository && run.branch.name === branch)
        .filter((run) => OWN_EVENTS.includes(run.event) && VERDICTS.includes(run.conclusion ?? ''));
}

;// CONCATENATED MODULE: ./src/history/survey.ts



const MOST_BASE_RUNS = 20;
const LATEST_RUNS = 3;
const REQUESTS_KEPT_FOR_LOGS = 12;
async function survey(lookUp, run, defaultBranch) {
    const ownJobs = run.attempt > 1 ? await jobsOf(lookUp, run) : [];
    // Without them it is not known whether the failure has survived a re-run.
    if (!ownJobs)
        return { attempts: [], base: [] };
    const attempts = ownJobs.filter(({ attempt = run.attempt }) => attempt < run.attempt);
    const { workflowPath } = run;
    const branch = await lookUp.ask(async (client) => (await findBaseBranch(client, run)) ?? defaultBranch);
    if (branch === undefined || workflowPath === undefined)
        return { attempts, base: [] };
    const listed = (await lookUp.ask((client) => listBranchRuns(client, workflowPath, branch))) ?? [];
    // Later runs of the run's own branch hold its change too.
    const isOnBase = run.branch?.name === branch && !run.event.startsWith('pull_request');
    const runs = listed.filter(({ id }) => !isOnBase || id < run.id).slice(0, MOST_BASE_RUNS);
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
    return { attempts, base, window: { branch, runCount } };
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
        .map((job) => ({ ...job, runId: run.id, runUrl: run.url }))
        .sort((a, b) => (b.attempt ?? 1) - (a.attempt ?? 1));
}

;// CONCATENATED MODULE: ./src/investigation/past-records.ts




const NO_RECORDS = { compared: new Map(), logs: new Map(), remarks: [] };
/** A log and an artifact. */
const REQUESTS_FOR_A_JOB = 2;
/** Fetches the past of the scope's failed jobs, if that leaves enough of `requestsLeft` for the present. */
async function fetchRecords(request, scope, requestsLeft) {
    const { connection, run, history, jobLogs, defaultBranch } = request;
    const failed = jobsToExplain(scope).filter(isListed);
    // With a budget for each leg, one matrix could use up the repository's requests for the hour.
    if (!history || scope.kind === 'matrix-leg' || failed.length === 0)
        return NO_RECORDS;
    if (requestsLeft < MOST_REQUESTS + failed.length * REQUESTS_FOR_A_JOB) {
        return { ...NO_RECORDS, remarks: ["Earlier runs were not looked up, as GitHub's rate limit is nearly reached."] };
    }
    const lookUp = new LookUp(connection);
    const surveyed = await survey(lookUp, run, defaultBranch);
    const peers = [...scope.jobs, ...scope.bystanders];
    const compared = new Map(failed.map((job) => [String(job.id), comparedJobsOf(job, peers, surveyed)]));
    const logs = await lookUp.logsOf(jobLogs ? logsByWorth([...compared.values()]) : []);
    const remarks = [...lookUp.setbacks].map((reason) => `A look-up of earlier runs or their logs failed: ${reason}.`);
    return { compared, logs, window: surveyed.window, remarks };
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
    const means = { client, notices: new FailureNotices(client), problems: listing };
    const { scope, workflowFile } = await findScope(runRequest, { ...means, ignores: reader.config.ignores });
    const records = await fetchRecords(runRequest, scope, client.requestsLeft);
    const past = new Past(records, reader);
    const { unreadArtifacts, ...material } = await gatherMaterial(runRequest, scope, { ...means, reader, past });
    const locating = new ReadProblems();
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
        renumber: headLinesOf(runRequest.run, client),
        problems: listing.all,
        listRepositoryFiles: () => locating.tolerate("The repository's files could not be listed, so locations are unchecked", () => listRepositoryFiles(client, headSha)),
    };
    const { report: analysed, filesRead, rationaleOf } = await (0,analyse/* analyse */.K)(request, reader);
    const report = {
        ...(await past.label(analysed, material.jobs)),
        // Only the scope knows whether a run with no failed job is green or merely unfinished.
        outcome: (0,report_report/* causesOf */.cZ)(analysed).length > 0 ? 'failed' : scope.outcome,
        warnings: [...analysed.warnings, ...locating.all.map((problem) => clean/* CLEANER */.V.line(problem.message))],
    };
    const nothingToRead = report.outcome === 'failed' && filesRead === 0;
    const complete = !report.partial && !nothingToRead && locating.all.length === 0 && reader.config.mistakes.length === 0;
    return {
        scope,
        workflowFile,
        report,
        filesRead,
        rationaleOf,
        unreadArtifacts,
        historyRemarks: records.remarks,
        nothingToRead,
        complete,
    };
}

// EXTERNAL MODULE: ./src/sources/local.ts + 2 modules
var sources_local = __webpack_require__(4772);
;// CONCATENATED MODULE: ./src/cli/remote-run.ts






/** Explains a run on GitHub as the action would with no inputs but `paths`. It only reads. */
async function investigateRun(address, paths, reader) {
    const { connection } = address;
    const client = new GitHubClient(connection);
    const run = await runAt(address, client);
    const local = await (0,sources_local/* localInputs */.t)(paths);
    if (address.attempt !== undefined && address.attempt !== run.attempt) {
        local.problems.push({ message: `Attempt ${run.attempt} was read, as it is the latest.`, leftUnread: false });
    }
    return investigate(client, { connection, run, artifacts: artifactFilter([]), jobLogs: true, local, history: true }, reader);
}
async function runAt({ runId }, client) {
    try {
        return await fetchRun(client, runId);
    }
    catch (error) {
        if (!(error instanceof GitHubError))
            throw error;
        const reason = error.status === 404 ? 'it does not exist, or the token may not see the repository' : error.message;
        throw new Error(`run ${runId} could not be read: ${reason}`, { cause: error });
    }
}


/***/ })

};
