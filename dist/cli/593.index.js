export const id = 593;
export const ids = [593];
export const modules = {

/***/ 9561:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ checksummed)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);

/** Passes the bytes on, then throws if their CRC-32 is not the expected one, which often only follows them. */
async function* checksummed(bytes, expected) {
    let crc = 0;
    for await (const chunk of bytes) {
        if (chunk.length === 0)
            continue;
        crc = node_zlib__WEBPACK_IMPORTED_MODULE_0___default().crc32(chunk, crc);
        yield chunk;
    }
    if (crc !== (await expected()))
        throw new Error('the data is corrupt (its checksum does not match)');
}


/***/ }),

/***/ 695:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ inflate)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _byte_reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6660);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3856);



const SMALL_STREAM_BYTES = 32 * 1024;
const MAX_AT_ONCE_BYTES = 1024 * 1024;
const FIRST_SLICE_BYTES = 512;
const LARGEST_SLICE_BYTES = 256 * 1024;
/** Decompresses one deflate stream and leaves the reader just after it, where zip and gzip keep their checksums. */
async function* inflate(reader) {
    const small = inflateSmall(await reader.peek(SMALL_STREAM_BYTES));
    if (small) {
        reader.advance(small.engine.bytesWritten);
        yield small.buffer;
    }
    else {
        yield* inflateInBackground(reader);
    }
}
/** For a small file, setting up a stream and a trip to the thread pool cost more than the work. */
function inflateSmall(compressed) {
    try {
        return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(compressed, {
            info: true,
            maxOutputLength: MAX_AT_ONCE_BYTES,
        });
    }
    catch {
        // Larger than that, or damaged: the stream deals with both.
        return undefined;
    }
}
async function* inflateInBackground(reader) {
    const inflater = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.createInflateRaw)({ chunkSize: _byte_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .CHUNK_BYTES */ .E });
    const feeding = feed(inflater, reader);
    try {
        yield* inflater;
    }
    catch (error) {
        // Iterating a stream that fails drops what it had ready.
        const ready = inflater.read();
        if (ready)
            yield ready;
        if ((0,_problems_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'Z_BUF_ERROR')
            reader.throwTruncated();
        throw new Error(`the compressed data is corrupt (${(0,_problems_js__WEBPACK_IMPORTED_MODULE_2__/* .reasonOf */ .A3)(error)})`, { cause: error });
    }
    finally {
        inflater.destroy();
        await feeding;
    }
}
/** zlib discards the output of a write that hits corruption, so slices start small enough to save a short file's start. */
async function feed(inflater, reader) {
    const start = reader.position;
    for (let length = FIRST_SLICE_BYTES; !inflater.destroyed; length = Math.min(length * 2, LARGEST_SLICE_BYTES)) {
        const slice = await reader.peek(length);
        if (slice.length === 0) {
            inflater.end();
            return;
        }
        await write(inflater, slice);
        const used = start + inflater.bytesWritten - reader.position;
        reader.advance(used);
        if (used < slice.length)
            return;
    }
}
/** A write that fails never calls back; the stream closes instead. */
function write(inflater, slice) {
    return new Promise((resolve) => {
        const finish = () => {
            inflater.off('close', finish);
            resolve();
        };
        inflater.on('close', finish).write(slice, finish);
    });
}


/***/ }),

/***/ 3593:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  zipEntries: () => (/* binding */ zipEntries)
});

// EXTERNAL MODULE: ./src/sources/byte-reader.ts
var byte_reader = __webpack_require__(6660);
// EXTERNAL MODULE: ./src/sources/archives/checksum.ts
var checksum = __webpack_require__(9561);
// EXTERNAL MODULE: ./node_modules/yauzl/index.js
var yauzl = __webpack_require__(663);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./src/sources/archives/inflate.ts
var inflate = __webpack_require__(695);
;// CONCATENATED MODULE: ./src/sources/archives/zip/local-header.ts



const LOCAL_HEADER_SIGNATURE = Buffer.from('PK\x03\x04', 'latin1');
const FIXED_BYTES = 30;
const FLAGS = { encrypted: 1, streamed: 8 };
const STORED = 0;
const DEFLATED = 8;
const OTHER_METHODS = new Map([
    [9, 'Deflate64'],
    [12, 'bzip2'],
    [14, 'lzma'],
    [93, 'zstd'],
    [95, 'xz'],
    [98, 'PPMd'],
]);
async function readLocalHeader(reader) {
    const fixed = await reader.read(FIXED_BYTES);
    if (fixed.indexOf(LOCAL_HEADER_SIGNATURE) !== 0)
        throw new Error('its zip header is corrupt');
    const flags = fixed.readUInt16LE(6);
    const nameLength = fixed.readUInt16LE(26);
    const nameAndExtra = await reader.read(nameLength + fixed.readUInt16LE(28));
    return {
        name: decodeName(nameAndExtra.subarray(0, nameLength)),
        method: fixed.readUInt16LE(8),
        encrypted: (flags & FLAGS.encrypted) !== 0,
        streamed: (flags & FLAGS.streamed) !== 0,
        crc: fixed.readUInt32LE(14),
        compressedSize: fixed.readUInt32LE(18),
    };
}
/** The data after a header. Deflated data shows where it ends; for stored data the caller has to know. */
function dataAfter(header, reader, storedData) {
    if (header.encrypted)
        throw new Error('it is encrypted');
    if (header.method === STORED)
        return storedData();
    if (header.method === DEFLATED)
        return (0,inflate/* inflate */.U)(reader);
    throw new Error(`${OTHER_METHODS.get(header.method) ?? `method ${header.method}`} compression is not supported`);
}
/** Many tools write UTF-8 without saying so, and old Windows ones write code page 437 and backslashes. */
function decodeName(raw) {
    return ((0,external_node_buffer_.isUtf8)(raw) ? raw.toString() : (0,yauzl/* getFileNameLowLevel */.ax)(0, raw, [], false)).replaceAll('\\', '/');
}

;// CONCATENATED MODULE: ./src/sources/archives/zip/directory.ts


const UNIX_TYPE_MASK = 0o170000;
const UNIX_SYMLINK = 0o120000;
/** Lists up to `maxFiles` files from a zip's central directory, or gives undefined if that is missing or damaged. */
async function listFiles(zip, maxFiles) {
    const files = [];
    try {
        // yauzl's checks of names and sizes would refuse a whole archive over one entry.
        const options = { decodeStrings: false, validateEntrySizes: false };
        const directory = await (0,yauzl/* fromRandomAccessReaderPromise */.or)(new SeekableReader(zip), zip.size, options);
        for await (const entry of directory.eachEntry()) {
            const name = decodeName(entry.fileNameRaw);
            if (name.endsWith('/') || isSymlink(entry))
                continue;
            const { relativeOffsetOfLocalHeader: offset, compressedSize, crc32: crc } = entry;
            if (files.push({ name, offset, compressedSize, crc }) >= maxFiles)
                break;
        }
        return files;
    }
    catch {
        return undefined;
    }
}
function isSymlink(entry) {
    return ((entry.externalFileAttributes >>> 16) & UNIX_TYPE_MASK) === UNIX_SYMLINK;
}
class SeekableReader extends yauzl/* RandomAccessReader */.lJ {
    zip;
    constructor(zip) {
        super();
        this.zip = zip;
    }
    read(target, offset, length, position, done) {
        this.copy(position, target.subarray(offset, offset + length))
            .then(() => {
            done(null);
        })
            .catch(done);
    }
    async copy(position, target) {
        let copied = 0;
        for await (const chunk of this.zip.range(position, position + target.length))
            copied += chunk.copy(target, copied);
        if (copied < target.length)
            throw new Error('the directory points outside the zip');
    }
}

;// CONCATENATED MODULE: ./src/sources/archives/zip/run-logs.ts
const JOB_LOG = /^-?\d+_([^/]+)\.txt$/;
const STEP_LOG = /^([^/]+)\/\d+_[^/]+\.txt$/;
/** The zip of a run's logs holds each job whole, as `0_job.txt`, and often again in pieces, as `job/1_step.txt`. */
function withoutStepLogs(files) {
    const wholeJobs = new Set(files.flatMap(({ name }) => JOB_LOG.exec(name)?.[1] ?? []));
    return files.filter(({ name }) => !wholeJobs.has(STEP_LOG.exec(name)?.[1] ?? ''));
}

;// CONCATENATED MODULE: ./src/sources/archives/zip/salvage.ts


// A streamed entry is followed by a descriptor: this signature, its checksum, its compressed size and its size.
const DESCRIPTOR_SIGNATURE = Buffer.from('PK\x07\x08', 'latin1');
const DESCRIPTOR_SIZE_OFFSET = 8;
const DESCRIPTOR_BYTES_NEEDED = 12;
const SEARCH_BYTES = 64 * 1024;
/** Finds the entries of a zip that has lost its directory by the headers before them. */
async function* salvageEntries(reader) {
    while (await skipToHeader(reader)) {
        const header = await readLocalHeader(reader);
        if (!header.name.endsWith('/'))
            yield { name: header.name, bytes: salvageBytes(header, reader) };
    }
}
async function skipToHeader(reader) {
    for (;;) {
        const ahead = await reader.peek(SEARCH_BYTES);
        const found = ahead.indexOf(LOCAL_HEADER_SIGNATURE);
        if (found < 0 && ahead.length < SEARCH_BYTES)
            return false;
        reader.advance(found < 0 ? ahead.length - LOCAL_HEADER_SIGNATURE.length : found);
        if (found >= 0)
            return true;
    }
}
async function* salvageBytes(header, reader) {
    const data = dataAfter(header, reader, () => header.streamed ? takeUntilDescriptor(reader) : reader.take(header.compressedSize));
    yield* (0,checksum/* checksummed */.W)(data, () => (header.streamed ? readDescriptorChecksum(reader) : header.crc));
}
async function* takeUntilDescriptor(reader) {
    const start = reader.position;
    for (;;) {
        const ahead = await reader.peek(SEARCH_BYTES);
        const found = findDescriptor(ahead, reader.position - start);
        const isLast = ahead.length < SEARCH_BYTES;
        // A descriptor may straddle the end of what was searched.
        const length = found ?? (isLast ? lengthBeforeCutDescriptor(ahead) : ahead.length - DESCRIPTOR_BYTES_NEEDED);
        reader.advance(length);
        yield ahead.subarray(0, length);
        if (found !== undefined)
            return;
        if (isLast)
            reader.throwTruncated();
    }
}
/** The data may hold the signature too, as a nested zip does, but not followed by the entry's size so far. */
function findDescriptor(ahead, sizeBefore) {
    let index = ahead.indexOf(DESCRIPTOR_SIGNATURE);
    while (index >= 0 && index + DESCRIPTOR_BYTES_NEEDED <= ahead.length) {
        if (ahead.readUInt32LE(index + DESCRIPTOR_SIZE_OFFSET) === (sizeBefore + index) % 2 ** 32)
            return index;
        index = ahead.indexOf(DESCRIPTOR_SIGNATURE, index + 1);
    }
    return undefined;
}
/** The cut may have fallen inside the descriptor, whose first bytes are no part of the log. */
function lengthBeforeCutDescriptor(tail) {
    for (let index = Math.max(0, tail.length - DESCRIPTOR_BYTES_NEEDED); index < tail.length; index++) {
        const start = tail.subarray(index, index + DESCRIPTOR_SIGNATURE.length);
        if (DESCRIPTOR_SIGNATURE.indexOf(start) === 0)
            return index;
    }
    return tail.length;
}
async function readDescriptorChecksum(reader) {
    // The signature is optional.
    const first = await reader.read(4);
    return (first.equals(DESCRIPTOR_SIGNATURE) ? await reader.read(4) : first).readUInt32LE(0);
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/sources/problems.ts
var problems = __webpack_require__(3856);
;// CONCATENATED MODULE: ./src/sources/archives/zip/seekable.ts





const MAX_BYTES_IN_MEMORY = 4 * 1024 * 1024;
async function seekableFile(path) {
    const file = await (0,promises_.open)(path);
    return overFile(file, (await file.stat()).size);
}
/** Stores a stream up to its end or its failure, which the reader keeps. */
async function seekableCopy(reader) {
    const start = await reader.peek(MAX_BYTES_IN_MEMORY);
    if (start.length < MAX_BYTES_IN_MEMORY)
        return overBuffer(start);
    // A runner's own folder is on the disk that is meant for the job's files, while the system's may be in memory.
    const folder = [process.env.RUNNER_TEMP].find(Boolean) ?? (0,external_node_os_.tmpdir)();
    let file;
    try {
        const path = (0,external_node_path_.join)(folder, `faultmark-zip-${crypto.randomUUID()}`);
        file = await (0,promises_.open)(path, 'wx+', 0o600);
        // Unlinked while open, the file disappears with its handle, even if the process is killed.
        await (0,promises_.unlink)(path);
        for (let chunk = start; chunk.length > 0; chunk = await reader.peek(byte_reader/* CHUNK_BYTES */.E)) {
            await file.appendFile(chunk);
            reader.advance(chunk.length);
        }
        return overFile(file, (await file.stat()).size);
    }
    catch (error) {
        await file?.close();
        throw new Error(`a temporary copy could not be written to ${folder} (${(0,problems/* reasonOf */.A3)(error)})`, { cause: error });
    }
}
function overBuffer(bytes) {
    const chunkAt = (position) => Promise.resolve(bytes.subarray(position, position + byte_reader/* CHUNK_BYTES */.E));
    return { size: bytes.length, range: (start, end) => rangeOf(chunkAt, start, end), close: () => Promise.resolve() };
}
function overFile(file, size) {
    // Small entries lie side by side, so one large read serves hundreds of them.
    let cached = { start: 0, bytes: Buffer.alloc(0) };
    const chunkAt = async (position) => {
        if (position >= size)
            return Buffer.alloc(0);
        if (position < cached.start || position >= cached.start + cached.bytes.length) {
            const buffer = Buffer.allocUnsafe(Math.min(byte_reader/* CHUNK_BYTES */.E, size - position));
            const { bytesRead } = await file.read(buffer, 0, buffer.length, position);
            cached = { start: position, bytes: buffer.subarray(0, bytesRead) };
        }
        return cached.bytes.subarray(position - cached.start);
    };
    return { size, range: (start, end) => rangeOf(chunkAt, start, end), close: () => file.close() };
}
async function* rangeOf(chunkAt, start, end) {
    for (let position = start; position < end;) {
        const chunk = (await chunkAt(position)).subarray(0, end - position);
        if (chunk.length === 0)
            return;
        position += chunk.length;
        yield chunk;
    }
}

;// CONCATENATED MODULE: ./src/sources/archives/zip/zip.ts







/** Streams the files of a zip: by its directory if that is intact, otherwise as far as they can be found. */
async function* zipEntries(source, { path, maxFiles }) {
    const zip = await (path === undefined ? seekableCopy(source) : seekableFile(path));
    try {
        const files = await listFiles(zip, maxFiles);
        if (files) {
            for (const file of withoutStepLogs(files))
                yield { name: file.name, bytes: listedBytes(zip, file) };
            source.throwIfFailed();
        }
        else {
            const reader = new byte_reader/* ByteReader */.k(replay(zip, source));
            yield* salvageEntries(reader);
            reader.throwIfFailed();
        }
    }
    finally {
        await zip.close();
    }
}
async function* listedBytes(zip, file) {
    const reader = new byte_reader/* ByteReader */.k(zip.range(file.offset, zip.size));
    const data = dataAfter(await readLocalHeader(reader), reader, () => reader.take(file.compressedSize));
    yield* (0,checksum/* checksummed */.W)(data, () => file.crc);
}
/** The bytes of a zip without a directory, ending in the reason for that, so that a cut download is named as such. */
async function* replay(zip, source) {
    yield* zip.range(0, zip.size);
    source.throwIfFailed();
    throw new Error('the zip is truncated, or its directory is corrupt');
}


/***/ })

};
