#!/usr/bin/env node
import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 3057:
/***/ ((module) => {

function isBuffer(value) {
  return Buffer.isBuffer(value) || value instanceof Uint8Array
}

function isEncoding(encoding) {
  return Buffer.isEncoding(encoding)
}

function alloc(size, fill, encoding) {
  return Buffer.alloc(size, fill, encoding)
}

function allocUnsafe(size) {
  return Buffer.allocUnsafe(size)
}

function allocUnsafeSlow(size) {
  return Buffer.allocUnsafeSlow(size)
}

function byteLength(string, encoding) {
  return Buffer.byteLength(string, encoding)
}

function compare(a, b) {
  return Buffer.compare(a, b)
}

function concat(buffers, totalLength) {
  return Buffer.concat(buffers, totalLength)
}

function copy(source, target, targetStart, start, end) {
  return toBuffer(source).copy(target, targetStart, start, end)
}

function equals(a, b) {
  return toBuffer(a).equals(b)
}

function fill(buffer, value, offset, end, encoding) {
  return toBuffer(buffer).fill(value, offset, end, encoding)
}

function from(value, encodingOrOffset, length) {
  return Buffer.from(value, encodingOrOffset, length)
}

function includes(buffer, value, byteOffset, encoding) {
  return toBuffer(buffer).includes(value, byteOffset, encoding)
}

function indexOf(buffer, value, byfeOffset, encoding) {
  return toBuffer(buffer).indexOf(value, byfeOffset, encoding)
}

function lastIndexOf(buffer, value, byteOffset, encoding) {
  return toBuffer(buffer).lastIndexOf(value, byteOffset, encoding)
}

function swap16(buffer) {
  return toBuffer(buffer).swap16()
}

function swap32(buffer) {
  return toBuffer(buffer).swap32()
}

function swap64(buffer) {
  return toBuffer(buffer).swap64()
}

function toBuffer(buffer) {
  if (Buffer.isBuffer(buffer)) return buffer
  return Buffer.from(buffer.buffer, buffer.byteOffset, buffer.byteLength)
}

function toString(buffer, encoding, start, end) {
  return toBuffer(buffer).toString(encoding, start, end)
}

function toHex(buffer, start, end) {
  return toBuffer(buffer).toString('hex', start, end)
}

function write(buffer, string, offset, length, encoding) {
  return toBuffer(buffer).write(string, offset, length, encoding)
}

function readDoubleBE(buffer, offset) {
  return toBuffer(buffer).readDoubleBE(offset)
}

function readDoubleLE(buffer, offset) {
  return toBuffer(buffer).readDoubleLE(offset)
}

function readFloatBE(buffer, offset) {
  return toBuffer(buffer).readFloatBE(offset)
}

function readFloatLE(buffer, offset) {
  return toBuffer(buffer).readFloatLE(offset)
}

function readInt32BE(buffer, offset) {
  return toBuffer(buffer).readInt32BE(offset)
}

function readInt32LE(buffer, offset) {
  return toBuffer(buffer).readInt32LE(offset)
}

function readUInt32BE(buffer, offset) {
  return toBuffer(buffer).readUInt32BE(offset)
}

function readUInt32LE(buffer, offset) {
  return toBuffer(buffer).readUInt32LE(offset)
}

function writeDoubleBE(buffer, value, offset) {
  return toBuffer(buffer).writeDoubleBE(value, offset)
}

function writeDoubleLE(buffer, value, offset) {
  return toBuffer(buffer).writeDoubleLE(value, offset)
}

function writeFloatBE(buffer, value, offset) {
  return toBuffer(buffer).writeFloatBE(value, offset)
}

function writeFloatLE(buffer, value, offset) {
  return toBuffer(buffer).writeFloatLE(value, offset)
}

function writeInt32BE(buffer, value, offset) {
  return toBuffer(buffer).writeInt32BE(value, offset)
}

function writeInt32LE(buffer, value, offset) {
  return toBuffer(buffer).writeInt32LE(value, offset)
}

function writeUInt32BE(buffer, value, offset) {
  return toBuffer(buffer).writeUInt32BE(value, offset)
}

function writeUInt32LE(buffer, value, offset) {
  return toBuffer(buffer).writeUInt32LE(value, offset)
}

module.exports = {
  isBuffer,
  isEncoding,
  alloc,
  allocUnsafe,
  allocUnsafeSlow,
  byteLength,
  compare,
  concat,
  copy,
  equals,
  fill,
  from,
  includes,
  indexOf,
  lastIndexOf,
  swap16,
  swap32,
  swap64,
  toBuffer,
  toString,
  toHex,
  write,
  readDoubleBE,
  readDoubleLE,
  readFloatBE,
  readFloatLE,
  readInt32BE,
  readInt32LE,
  readUInt32BE,
  readUInt32LE,
  writeDoubleBE,
  writeDoubleLE,
  writeFloatBE,
  writeFloatLE,
  writeInt32BE,
  writeInt32LE,
  writeUInt32BE,
  writeUInt32LE
}


/***/ }),

/***/ 9580:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

module.exports = __nccwpck_require__(4434)


/***/ }),

/***/ 3587:
/***/ ((module) => {

module.exports = class FixedFIFO {
  constructor (hwm) {
    if (!(hwm > 0) || ((hwm - 1) & hwm) !== 0) throw new Error('Max size for a FixedFIFO should be a power of two')
    this.buffer = new Array(hwm)
    this.mask = hwm - 1
    this.top = 0
    this.btm = 0
    this.next = null
  }

  clear () {
    this.top = this.btm = 0
    this.next = null
    this.buffer.fill(undefined)
  }

  push (data) {
    if (this.buffer[this.top] !== undefined) return false
    this.buffer[this.top] = data
    this.top = (this.top + 1) & this.mask
    return true
  }

  shift () {
    const last = this.buffer[this.btm]
    if (last === undefined) return undefined
    this.buffer[this.btm] = undefined
    this.btm = (this.btm + 1) & this.mask
    return last
  }

  peek () {
    return this.buffer[this.btm]
  }

  isEmpty () {
    return this.buffer[this.btm] === undefined
  }
}


/***/ }),

/***/ 3867:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

const FixedFIFO = __nccwpck_require__(3587)

module.exports = class FastFIFO {
  constructor (hwm) {
    this.hwm = hwm || 16
    this.head = new FixedFIFO(this.hwm)
    this.tail = this.head
    this.length = 0
  }

  clear () {
    this.head = this.tail
    this.head.clear()
    this.length = 0
  }

  push (val) {
    this.length++
    if (!this.head.push(val)) {
      const prev = this.head
      this.head = prev.next = new FixedFIFO(2 * this.head.buffer.length)
      this.head.push(val)
    }
  }

  shift () {
    if (this.length !== 0) this.length--
    const val = this.tail.shift()
    if (val === undefined && this.tail.next) {
      const next = this.tail.next
      this.tail.next = null
      this.tail = next
      return this.tail.shift()
    }

    return val
  }

  peek () {
    const val = this.tail.peek()
    if (val === undefined && this.tail.next) return this.tail.next.peek()
    return val
  }

  isEmpty () {
    return this.length === 0
  }
}


/***/ }),

/***/ 3313:
/***/ ((module) => {

module.exports = Pend;

function Pend() {
  this.pending = 0;
  this.max = Infinity;
  this.listeners = [];
  this.waiting = [];
  this.error = null;
}

Pend.prototype.go = function(fn) {
  if (this.pending < this.max) {
    pendGo(this, fn);
  } else {
    this.waiting.push(fn);
  }
};

Pend.prototype.wait = function(cb) {
  if (this.pending === 0) {
    cb(this.error);
  } else {
    this.listeners.push(cb);
  }
};

Pend.prototype.hold = function() {
  return pendHold(this);
};

function pendHold(self) {
  self.pending += 1;
  var called = false;
  return onCb;
  function onCb(err) {
    if (called) throw new Error("callback called twice");
    called = true;
    self.error = self.error || err;
    self.pending -= 1;
    if (self.waiting.length > 0 && self.pending < self.max) {
      pendGo(self, self.waiting.shift());
    } else if (self.pending === 0) {
      var listeners = self.listeners;
      self.listeners = [];
      listeners.forEach(cbListener);
    }
  }
  function cbListener(listener) {
    listener(self.error);
  }
}

function pendGo(self, fn) {
  fn(pendHold(self));
}


/***/ }),

/***/ 6204:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

const { EventEmitter } = __nccwpck_require__(9580)
const FIFO = __nccwpck_require__(3867)
const TextDecoder = __nccwpck_require__(7934)

const StreamError = __nccwpck_require__(5657)

// if we do a future major, expect queue microtask to be there always, for now a bit defensive
const qmt =
  typeof queueMicrotask === 'undefined' ? (fn) => global.process.nextTick(fn) : queueMicrotask

// 29 bits used total (4 from shared, 14 from read, and 11 from write)
const MAX = (1 << 29) - 1

// Shared state
const OPENING = 0b0001
const PREDESTROYING = 0b0010
const DESTROYING = 0b0100
const DESTROYED = 0b1000

const NOT_OPENING = MAX ^ OPENING
const NOT_PREDESTROYING = MAX ^ PREDESTROYING

// Read state (4 bit offset from shared state)
const READ_ACTIVE = 0b00000000000001 << 4
const READ_UPDATING = 0b00000000000010 << 4
const READ_PRIMARY = 0b00000000000100 << 4
const READ_QUEUED = 0b00000000001000 << 4
const READ_RESUMED = 0b00000000010000 << 4
const READ_PIPE_DRAINED = 0b00000000100000 << 4
const READ_ENDING = 0b00000001000000 << 4
const READ_EMIT_DATA = 0b00000010000000 << 4
const READ_EMIT_READABLE = 0b00000100000000 << 4
const READ_EMITTED_READABLE = 0b00001000000000 << 4
const READ_DONE = 0b00010000000000 << 4
const READ_NEXT_TICK = 0b00100000000000 << 4
const READ_NEEDS_PUSH = 0b01000000000000 << 4
const READ_READ_AHEAD = 0b10000000000000 << 4

// Combined read state
const READ_FLOWING = READ_RESUMED | READ_PIPE_DRAINED
const READ_ACTIVE_AND_NEEDS_PUSH = READ_ACTIVE | READ_NEEDS_PUSH
const READ_PRIMARY_AND_ACTIVE = READ_PRIMARY | READ_ACTIVE
const READ_EMIT_READABLE_AND_QUEUED = READ_EMIT_READABLE | READ_QUEUED
const READ_RESUMED_READ_AHEAD = READ_RESUMED | READ_READ_AHEAD

const READ_NOT_ACTIVE = MAX ^ READ_ACTIVE
const READ_NON_PRIMARY = MAX ^ READ_PRIMARY
const READ_NON_PRIMARY_AND_PUSHED = MAX ^ (READ_PRIMARY | READ_NEEDS_PUSH)
const READ_PUSHED = MAX ^ READ_NEEDS_PUSH
const READ_PAUSED = MAX ^ READ_RESUMED
const READ_NOT_QUEUED = MAX ^ (READ_QUEUED | READ_EMITTED_READABLE)
const READ_NOT_ENDING = MAX ^ READ_ENDING
const READ_PIPE_NOT_DRAINED = MAX ^ READ_FLOWING
const READ_NOT_NEXT_TICK = MAX ^ READ_NEXT_TICK
const READ_NOT_UPDATING = MAX ^ READ_UPDATING
const READ_NO_READ_AHEAD = MAX ^ READ_READ_AHEAD
const READ_PAUSED_NO_READ_AHEAD = MAX ^ READ_RESUMED_READ_AHEAD

// Write state (18 bit offset, 4 bit offset from shared state and 14 from read state)
const WRITE_ACTIVE = 0b00000000001 << 18
const WRITE_UPDATING = 0b00000000010 << 18
const WRITE_PRIMARY = 0b00000000100 << 18
const WRITE_QUEUED = 0b00000001000 << 18
const WRITE_UNDRAINED = 0b00000010000 << 18
const WRITE_DONE = 0b00000100000 << 18
const WRITE_EMIT_DRAIN = 0b00001000000 << 18
const WRITE_NEXT_TICK = 0b00010000000 << 18
const WRITE_WRITING = 0b00100000000 << 18
const WRITE_FINISHING = 0b01000000000 << 18
const WRITE_CORKED = 0b10000000000 << 18

const WRITE_NOT_ACTIVE = MAX ^ (WRITE_ACTIVE | WRITE_WRITING)
const WRITE_NON_PRIMARY = MAX ^ WRITE_PRIMARY
const WRITE_NOT_FINISHING = MAX ^ (WRITE_ACTIVE | WRITE_FINISHING)
const WRITE_DRAINED = MAX ^ WRITE_UNDRAINED
const WRITE_NOT_QUEUED = MAX ^ WRITE_QUEUED
const WRITE_NOT_NEXT_TICK = MAX ^ WRITE_NEXT_TICK
const WRITE_NOT_UPDATING = MAX ^ WRITE_UPDATING
const WRITE_NOT_CORKED = MAX ^ WRITE_CORKED

// Combined shared state
const ACTIVE = READ_ACTIVE | WRITE_ACTIVE
const NOT_ACTIVE = MAX ^ ACTIVE
const DONE = READ_DONE | WRITE_DONE
const DESTROY_STATUS = DESTROYING | DESTROYED | PREDESTROYING
const OPEN_STATUS = DESTROY_STATUS | OPENING
const AUTO_DESTROY = DESTROY_STATUS | DONE
const NON_PRIMARY = WRITE_NON_PRIMARY & READ_NON_PRIMARY
const ACTIVE_OR_TICKING = WRITE_NEXT_TICK | READ_NEXT_TICK
const TICKING = ACTIVE_OR_TICKING & NOT_ACTIVE
const IS_OPENING = OPEN_STATUS | TICKING

// Combined shared state and read state
const READ_PRIMARY_STATUS = OPEN_STATUS | READ_ENDING | READ_DONE
const READ_STATUS = OPEN_STATUS | READ_DONE | READ_QUEUED
const READ_ENDING_STATUS = OPEN_STATUS | READ_ENDING | READ_QUEUED
const READ_READABLE_STATUS = OPEN_STATUS | READ_EMIT_READABLE | READ_QUEUED | READ_EMITTED_READABLE
const SHOULD_NOT_READ =
  OPEN_STATUS | READ_ACTIVE | READ_ENDING | READ_DONE | READ_NEEDS_PUSH | READ_READ_AHEAD
const READ_BACKPRESSURE_STATUS = DESTROY_STATUS | READ_ENDING | READ_DONE
const READ_UPDATE_SYNC_STATUS = READ_UPDATING | OPEN_STATUS | READ_NEXT_TICK | READ_PRIMARY
const READ_NEXT_TICK_OR_OPENING = READ_NEXT_TICK | OPENING

// Combined write state
const WRITE_PRIMARY_STATUS = OPEN_STATUS | WRITE_FINISHING | WRITE_DONE
const WRITE_QUEUED_AND_UNDRAINED = WRITE_QUEUED | WRITE_UNDRAINED
const WRITE_QUEUED_AND_ACTIVE = WRITE_QUEUED | WRITE_ACTIVE
const WRITE_DRAIN_STATUS = WRITE_QUEUED | WRITE_UNDRAINED | OPEN_STATUS | WRITE_ACTIVE
const WRITE_STATUS = OPEN_STATUS | WRITE_ACTIVE | WRITE_QUEUED | WRITE_CORKED
const WRITE_PRIMARY_AND_ACTIVE = WRITE_PRIMARY | WRITE_ACTIVE
const WRITE_ACTIVE_AND_WRITING = WRITE_ACTIVE | WRITE_WRITING
const WRITE_FINISHING_STATUS = OPEN_STATUS | WRITE_FINISHING | WRITE_QUEUED_AND_ACTIVE | WRITE_DONE
const WRITE_BACKPRESSURE_STATUS = WRITE_UNDRAINED | DESTROY_STATUS | WRITE_FINISHING | WRITE_DONE
const WRITE_UPDATE_SYNC_STATUS = WRITE_UPDATING | OPEN_STATUS | WRITE_NEXT_TICK | WRITE_PRIMARY
const WRITE_DROP_DATA = WRITE_FINISHING | WRITE_DONE | DESTROY_STATUS

const asyncIterator = Symbol.asyncIterator || Symbol('asyncIterator')

class WritableState {
  constructor(
    stream,
    { highWaterMark = 16384, map = null, mapWritable, byteLength, byteLengthWritable } = {}
  ) {
    this.stream = stream
    this.queue = new FIFO()
    this.highWaterMark = highWaterMark
    this.buffered = 0
    this.error = null
    this.pipeline = null
    this.drains = null // if we add more seldomly used helpers we might them into a subobject so its a single ptr
    this.byteLength = byteLengthWritable || byteLength || defaultByteLength
    this.map = mapWritable || map
    this.afterWrite = afterWrite.bind(this)
    this.afterUpdateNextTick = updateWriteNT.bind(this)
  }

  get ending() {
    return (this.stream._duplexState & WRITE_FINISHING) !== 0
  }

  get ended() {
    return (this.stream._duplexState & WRITE_DONE) !== 0
  }

  push(data) {
    if ((this.stream._duplexState & WRITE_DROP_DATA) !== 0) return false
    if (this.map !== null) data = this.map(data)

    this.buffered += this.byteLength(data)
    this.queue.push(data)

    if (this.buffered < this.highWaterMark) {
      this.stream._duplexState |= WRITE_QUEUED
      return true
    }

    this.stream._duplexState |= WRITE_QUEUED_AND_UNDRAINED
    return false
  }

  shift() {
    const data = this.queue.shift()

    this.buffered -= this.byteLength(data)
    if (this.buffered === 0) this.stream._duplexState &= WRITE_NOT_QUEUED

    return data
  }

  end(data) {
    if (typeof data === 'function') {
      this.stream.once('finish', data)
    } else if (data !== undefined && data !== null) {
      this.push(data)
    }

    this.stream._duplexState = (this.stream._duplexState | WRITE_FINISHING) & WRITE_NON_PRIMARY
  }

  autoBatch(data, cb) {
    const buffer = []
    const stream = this.stream

    buffer.push(data)
    while ((stream._duplexState & WRITE_STATUS) === WRITE_QUEUED_AND_ACTIVE) {
      buffer.push(stream._writableState.shift())
    }

    if ((stream._duplexState & OPEN_STATUS) !== 0) return cb(null)
    stream._writev(buffer, cb)
  }

  update() {
    const stream = this.stream

    stream._duplexState |= WRITE_UPDATING

    do {
      while ((stream._duplexState & WRITE_STATUS) === WRITE_QUEUED) {
        const data = this.shift()
        stream._duplexState |= WRITE_ACTIVE_AND_WRITING
        stream._write(data, this.afterWrite)
      }

      if ((stream._duplexState & WRITE_PRIMARY_AND_ACTIVE) === 0) this.updateNonPrimary()
    } while (this.continueUpdate() === true)

    stream._duplexState &= WRITE_NOT_UPDATING
  }

  updateNonPrimary() {
    const stream = this.stream

    if ((stream._duplexState & WRITE_FINISHING_STATUS) === WRITE_FINISHING) {
      stream._duplexState = stream._duplexState | WRITE_ACTIVE
      stream._final(afterFinal.bind(this))
      return
    }

    if ((stream._duplexState & DESTROY_STATUS) === DESTROYING) {
      if ((stream._duplexState & ACTIVE_OR_TICKING) === 0) {
        stream._duplexState |= ACTIVE
        stream._destroy(afterDestroy.bind(this))
      }
      return
    }

    if ((stream._duplexState & IS_OPENING) === OPENING) {
      stream._duplexState = (stream._duplexState | ACTIVE) & NOT_OPENING
      stream._open(afterOpen.bind(this))
    }
  }

  continueUpdate() {
    if ((this.stream._duplexState & WRITE_NEXT_TICK) === 0) return false
    this.stream._duplexState &= WRITE_NOT_NEXT_TICK
    return true
  }

  updateCallback() {
    if ((this.stream._duplexState & WRITE_UPDATE_SYNC_STATUS) === WRITE_PRIMARY) {
      this.update()
    } else {
      this.updateNextTick()
    }
  }

  updateNextTick() {
    if ((this.stream._duplexState & WRITE_NEXT_TICK) !== 0) return
    this.stream._duplexState |= WRITE_NEXT_TICK
    if ((this.stream._duplexState & WRITE_UPDATING) === 0) qmt(this.afterUpdateNextTick)
  }
}

class ReadableState {
  constructor(
    stream,
    { highWaterMark = 16384, map = null, mapReadable, byteLength, byteLengthReadable } = {}
  ) {
    this.stream = stream
    this.queue = new FIFO()
    this.highWaterMark = highWaterMark === 0 ? 1 : highWaterMark
    this.buffered = 0
    this.readAhead = highWaterMark > 0
    this.error = null
    this.pipeline = null
    this.byteLength = byteLengthReadable || byteLength || defaultByteLength
    this.map = mapReadable || map
    this.pipeTo = null
    this.afterRead = afterRead.bind(this)
    this.afterUpdateNextTick = updateReadNT.bind(this)
  }

  get ending() {
    return (this.stream._duplexState & READ_ENDING) !== 0
  }

  get ended() {
    return (this.stream._duplexState & READ_DONE) !== 0
  }

  pipe(pipeTo, cb) {
    if (this.pipeTo !== null) throw StreamError.BAD_ARGUMENT('Can only pipe to one destination')
    if (typeof cb !== 'function') cb = null

    this.stream._duplexState |= READ_PIPE_DRAINED
    this.pipeTo = pipeTo
    this.pipeline = new Pipeline(this.stream, pipeTo, cb)

    if (cb) this.stream.on('error', noop) // We already error handle this so supress crashes

    if (isStreamx(pipeTo)) {
      pipeTo._writableState.pipeline = this.pipeline
      if (cb) pipeTo.on('error', noop) // We already error handle this so supress crashes
      pipeTo.on('finish', this.pipeline.finished.bind(this.pipeline)) // TODO: just call finished from pipeTo itself
    } else {
      const onerror = this.pipeline.done.bind(this.pipeline, pipeTo)
      const onclose = this.pipeline.done.bind(this.pipeline, pipeTo, null) // onclose has a weird bool arg
      pipeTo.on('error', onerror)
      pipeTo.on('close', onclose)
      pipeTo.on('finish', this.pipeline.finished.bind(this.pipeline))
    }

    pipeTo.on('drain', afterDrain.bind(this))
    this.stream.emit('piping', pipeTo)
    pipeTo.emit('pipe', this.stream)
  }

  push(data) {
    const stream = this.stream

    if (data === null) {
      this.highWaterMark = 0
      stream._duplexState = (stream._duplexState | READ_ENDING) & READ_NON_PRIMARY_AND_PUSHED
      return false
    }

    if (this.map !== null) {
      data = this.map(data)
      if (data === null) {
        stream._duplexState &= READ_PUSHED
        return this.buffered < this.highWaterMark
      }
    }

    this.buffered += this.byteLength(data)
    this.queue.push(data)

    stream._duplexState = (stream._duplexState | READ_QUEUED) & READ_PUSHED

    return this.buffered < this.highWaterMark
  }

  shift() {
    const data = this.queue.shift()

    this.buffered -= this.byteLength(data)
    if (this.buffered === 0) {
      this.stream._duplexState &= READ_NOT_QUEUED
    }

    return data
  }

  unshift(data) {
    const pending = [this.map !== null ? this.map(data) : data]
    while (this.buffered > 0) pending.push(this.shift())

    for (let i = 0; i < pending.length - 1; i++) {
      const data = pending[i]
      this.buffered += this.byteLength(data)
      this.queue.push(data)
    }

    this.push(pending[pending.length - 1])
  }

  read() {
    const stream = this.stream

    if ((stream._duplexState & READ_STATUS) === READ_QUEUED) {
      const data = this.shift()

      if (this.pipeTo !== null && this.pipeTo.write(data) === false) {
        stream._duplexState &= READ_PIPE_NOT_DRAINED
      }

      if ((stream._duplexState & READ_EMIT_DATA) !== 0) {
        stream.emit('data', data)
      }

      return data
    }

    if (this.readAhead === false) {
      stream._duplexState |= READ_READ_AHEAD
      this.updateNextTick()
    }

    return null
  }

  drain() {
    const stream = this.stream

    while (
      (stream._duplexState & READ_STATUS) === READ_QUEUED &&
      (stream._duplexState & READ_FLOWING) !== 0
    ) {
      const data = this.shift()

      if (this.pipeTo !== null && this.pipeTo.write(data) === false) {
        stream._duplexState &= READ_PIPE_NOT_DRAINED
      }

      if ((stream._duplexState & READ_EMIT_DATA) !== 0) {
        stream.emit('data', data)
      }
    }
  }

  update() {
    const stream = this.stream

    stream._duplexState |= READ_UPDATING

    do {
      this.drain()

      while (
        this.buffered < this.highWaterMark &&
        (stream._duplexState & SHOULD_NOT_READ) === READ_READ_AHEAD
      ) {
        stream._duplexState |= READ_ACTIVE_AND_NEEDS_PUSH
        stream._read(this.afterRead)
        this.drain()
      }

      if ((stream._duplexState & READ_READABLE_STATUS) === READ_EMIT_READABLE_AND_QUEUED) {
        stream._duplexState |= READ_EMITTED_READABLE
        stream.emit('readable')
      }

      if ((stream._duplexState & READ_PRIMARY_AND_ACTIVE) === 0) {
        this.updateNonPrimary()
      }
    } while (this.continueUpdate() === true)

    stream._duplexState &= READ_NOT_UPDATING
  }

  updateNonPrimary() {
    const stream = this.stream

    if ((stream._duplexState & READ_ENDING_STATUS) === READ_ENDING) {
      stream._duplexState = (stream._duplexState | READ_DONE) & READ_NOT_ENDING
      stream.emit('end')

      if ((stream._duplexState & AUTO_DESTROY) === DONE) {
        stream._duplexState |= DESTROYING
      }

      if (this.pipeTo !== null) {
        this.pipeTo.end()
      }
    }

    if ((stream._duplexState & DESTROY_STATUS) === DESTROYING) {
      if ((stream._duplexState & ACTIVE_OR_TICKING) === 0) {
        stream._duplexState |= ACTIVE
        stream._destroy(afterDestroy.bind(this))
      }
      return
    }

    if ((stream._duplexState & IS_OPENING) === OPENING) {
      stream._duplexState = (stream._duplexState | ACTIVE) & NOT_OPENING
      stream._open(afterOpen.bind(this))
    }
  }

  continueUpdate() {
    if ((this.stream._duplexState & READ_NEXT_TICK) === 0) return false
    this.stream._duplexState &= READ_NOT_NEXT_TICK
    return true
  }

  updateCallback() {
    if ((this.stream._duplexState & READ_UPDATE_SYNC_STATUS) === READ_PRIMARY) {
      this.update()
    } else {
      this.updateNextTick()
    }
  }

  updateNextTickIfOpen() {
    if ((this.stream._duplexState & READ_NEXT_TICK_OR_OPENING) !== 0) return
    this.stream._duplexState |= READ_NEXT_TICK
    if ((this.stream._duplexState & READ_UPDATING) === 0) qmt(this.afterUpdateNextTick)
  }

  updateNextTick() {
    if ((this.stream._duplexState & READ_NEXT_TICK) !== 0) return
    this.stream._duplexState |= READ_NEXT_TICK
    if ((this.stream._duplexState & READ_UPDATING) === 0) qmt(this.afterUpdateNextTick)
  }
}

class TransformState {
  constructor(stream) {
    this.data = null
    this.afterTransform = afterTransform.bind(stream)
    this.afterFinal = null
  }
}

class Pipeline {
  constructor(src, dst, cb) {
    this.from = src
    this.to = dst
    this.afterPipe = cb
    this.error = null
    this.pipeToFinished = false
  }

  finished() {
    this.pipeToFinished = true
  }

  done(stream, err) {
    if (err) this.error = err

    if (stream === this.to) {
      this.to = null

      if (this.from !== null) {
        if ((this.from._duplexState & READ_DONE) === 0 || !this.pipeToFinished) {
          this.from.destroy(this.error || StreamError.PREMATURE_CLOSE('Writable stream closed'))
        }
        return
      }
    }

    if (stream === this.from) {
      this.from = null

      if (this.to !== null) {
        if ((stream._duplexState & READ_DONE) === 0) {
          this.to.destroy(this.error || StreamError.PREMATURE_CLOSE('Readable stream closed'))
        }
        return
      }
    }

    if (this.afterPipe !== null) this.afterPipe(this.error)
    this.to = this.from = this.afterPipe = null
  }
}

function afterDrain() {
  this.stream._duplexState |= READ_PIPE_DRAINED
  this.updateCallback()
}

function afterFinal(err) {
  const stream = this.stream
  if (err) stream.destroy(err)

  if ((stream._duplexState & DESTROY_STATUS) === 0) {
    stream._duplexState |= WRITE_DONE
    stream.emit('finish')
  }

  if ((stream._duplexState & AUTO_DESTROY) === DONE) {
    stream._duplexState |= DESTROYING
  }

  stream._duplexState &= WRITE_NOT_FINISHING

  // no need to wait the extra tick here, so we short circuit that
  if ((stream._duplexState & WRITE_UPDATING) === 0) {
    this.update()
  } else {
    this.updateNextTick()
  }
}

function afterDestroy(err) {
  const stream = this.stream

  if (!err && !StreamError.isStreamDestroyed(this.error)) err = this.error
  if (err) stream.emit('error', err)

  stream._duplexState |= DESTROYED
  stream.emit('close')

  const rs = stream._readableState
  const ws = stream._writableState

  if (rs !== null && rs.pipeline !== null) {
    rs.pipeline.done(stream, err)
  }

  if (ws !== null) {
    while (ws.drains !== null && ws.drains.length > 0) {
      ws.drains.shift().resolve(false)
    }

    if (ws.pipeline !== null) {
      ws.pipeline.done(stream, err)
    }
  }
}

function afterWrite(err) {
  const stream = this.stream

  if (err) stream.destroy(err)
  stream._duplexState &= WRITE_NOT_ACTIVE

  if (this.drains !== null) tickDrains(this.drains)

  if ((stream._duplexState & WRITE_DRAIN_STATUS) === WRITE_UNDRAINED) {
    stream._duplexState &= WRITE_DRAINED

    if ((stream._duplexState & WRITE_EMIT_DRAIN) === WRITE_EMIT_DRAIN) {
      stream.emit('drain')
    }
  }

  this.updateCallback()
}

function afterRead(err) {
  if (err) this.stream.destroy(err)
  this.stream._duplexState &= READ_NOT_ACTIVE

  if (this.readAhead === false && (this.stream._duplexState & READ_RESUMED) === 0) {
    this.stream._duplexState &= READ_NO_READ_AHEAD
  }

  this.updateCallback()
}

function updateReadNT() {
  if ((this.stream._duplexState & READ_UPDATING) === 0) {
    this.stream._duplexState &= READ_NOT_NEXT_TICK
    this.update()
  }
}

function updateWriteNT() {
  if ((this.stream._duplexState & WRITE_UPDATING) === 0) {
    this.stream._duplexState &= WRITE_NOT_NEXT_TICK
    this.update()
  }
}

function tickDrains(drains) {
  for (let i = 0; i < drains.length; i++) {
    // drains.writes are monotonic, so if one is 0 its always the first one
    if (--drains[i].writes === 0) {
      drains.shift().resolve(true)
      i--
    }
  }
}

function afterOpen(err) {
  const stream = this.stream

  if (err) stream.destroy(err)

  if ((stream._duplexState & DESTROYING) === 0) {
    if ((stream._duplexState & READ_PRIMARY_STATUS) === 0) {
      stream._duplexState |= READ_PRIMARY
    }

    if ((stream._duplexState & WRITE_PRIMARY_STATUS) === 0) {
      stream._duplexState |= WRITE_PRIMARY
    }

    stream.emit('open')
  }

  stream._duplexState &= NOT_ACTIVE

  if (stream._writableState !== null) {
    stream._writableState.updateCallback()
  }

  if (stream._readableState !== null) {
    stream._readableState.updateCallback()
  }
}

function afterTransform(err, data) {
  if (data !== undefined && data !== null) this.push(data)
  this._writableState.afterWrite(err)
}

function newListener(name) {
  if (this._readableState !== null) {
    if (name === 'data') {
      this._duplexState |= READ_EMIT_DATA | READ_RESUMED_READ_AHEAD
      this._readableState.updateNextTick()
    }
    if (name === 'readable') {
      this._duplexState |= READ_EMIT_READABLE
      this._readableState.updateNextTick()
    }
  }

  if (this._writableState !== null) {
    if (name === 'drain') {
      this._duplexState |= WRITE_EMIT_DRAIN
      this._writableState.updateNextTick()
    }
  }
}

class Stream extends EventEmitter {
  constructor(opts) {
    super()

    this._duplexState = 0
    this._readableState = null
    this._writableState = null

    if (opts) {
      if (opts.open) this._open = opts.open
      if (opts.destroy) this._destroy = opts.destroy
      if (opts.predestroy) this._predestroy = opts.predestroy
      if (opts.signal) opts.signal.addEventListener('abort', abort.bind(this))
    }

    this.on('newListener', newListener)
  }

  _open(cb) {
    cb(null)
  }

  _destroy(cb) {
    cb(null)
  }

  _predestroy() {
    // does nothing
  }

  get readable() {
    return this._readableState !== null ? true : undefined
  }

  get writable() {
    return this._writableState !== null ? true : undefined
  }

  get destroyed() {
    return (this._duplexState & DESTROYED) !== 0
  }

  get destroying() {
    return (this._duplexState & DESTROY_STATUS) !== 0
  }

  destroy(err) {
    if ((this._duplexState & DESTROY_STATUS) === 0) {
      if (!err) err = StreamError.STREAM_DESTROYED()
      this._duplexState = (this._duplexState | DESTROYING) & NON_PRIMARY

      if (this._readableState !== null) {
        this._readableState.highWaterMark = 0
        this._readableState.error = err
      }

      if (this._writableState !== null) {
        this._writableState.highWaterMark = 0
        this._writableState.error = err
      }

      this._duplexState |= PREDESTROYING
      this._predestroy()
      this._duplexState &= NOT_PREDESTROYING

      if (this._readableState !== null) {
        this._readableState.updateNextTick()
      }

      if (this._writableState !== null) {
        this._writableState.updateNextTick()
      }
    }
  }
}

class Readable extends Stream {
  constructor(opts) {
    super(opts)

    this._duplexState |= OPENING | WRITE_DONE | READ_READ_AHEAD
    this._readableState = new ReadableState(this, opts)

    if (opts) {
      if (this._readableState.readAhead === false) this._duplexState &= READ_NO_READ_AHEAD
      if (opts.read) this._read = opts.read
      if (opts.eagerOpen) this._readableState.updateNextTick()
      if (opts.encoding) this.setEncoding(opts.encoding)
    }
  }

  static deferred(fn, opts) {
    const out = new PassThrough(opts)

    fn()
      .then((src) => {
        if (src === null) return out.end()
        if (out.destroying) return
        pipeline(src, out, noop)
      })
      .catch((err) => out.destroy(err))

    return out
  }

  setEncoding(encoding) {
    const dec = new TextDecoder(encoding)
    const map = this._readableState.map || echo
    this._readableState.map = mapOrSkip
    return this

    function mapOrSkip(data) {
      const next = dec.push(data)
      return next === '' && (data.byteLength !== 0 || dec.remaining > 0) ? null : map(next)
    }
  }

  _read(cb) {
    cb(null)
  }

  pipe(dest, cb) {
    this._readableState.updateNextTick()
    this._readableState.pipe(dest, cb)
    return dest
  }

  read() {
    this._readableState.updateNextTick()
    return this._readableState.read()
  }

  push(data) {
    this._readableState.updateNextTickIfOpen()
    return this._readableState.push(data)
  }

  unshift(data) {
    this._readableState.updateNextTickIfOpen()
    return this._readableState.unshift(data)
  }

  resume() {
    this._duplexState |= READ_RESUMED_READ_AHEAD
    this._readableState.updateNextTick()
    return this
  }

  pause() {
    this._duplexState &=
      this._readableState.readAhead === false ? READ_PAUSED_NO_READ_AHEAD : READ_PAUSED
    return this
  }

  static _fromAsyncIterator(ite, opts) {
    let destroy

    const rs = new Readable({
      ...opts,
      read(cb) {
        ite.next().then(push).then(cb.bind(null, null)).catch(cb)
      },
      predestroy() {
        destroy = ite.return()
      },
      destroy(cb) {
        if (!destroy) return cb(null)
        destroy.then(cb.bind(null, null)).catch(cb)
      }
    })

    return rs

    function push(data) {
      if (data.done) rs.push(null)
      else rs.push(data.value)
    }
  }

  static from(data, opts) {
    if (isReadStreamx(data)) return data
    if (data[asyncIterator]) return this._fromAsyncIterator(data[asyncIterator](), opts)
    if (!Array.isArray(data)) data = data === undefined ? [] : [data]

    let i = 0
    return new Readable({
      ...opts,
      read(cb) {
        this.push(i === data.length ? null : data[i++])
        cb(null)
      }
    })
  }

  static isBackpressured(rs) {
    return (
      (rs._duplexState & READ_BACKPRESSURE_STATUS) !== 0 ||
      rs._readableState.buffered >= rs._readableState.highWaterMark
    )
  }

  static isPaused(rs) {
    return (rs._duplexState & READ_RESUMED) === 0
  }

  [asyncIterator]() {
    const stream = this

    let error = null
    let promiseResolve = null
    let promiseReject = null

    this.on('error', (err) => {
      error = err
    })
    this.on('readable', onreadable)
    this.on('close', onclose)

    return {
      [asyncIterator]() {
        return this
      },
      next() {
        return new Promise(function (resolve, reject) {
          promiseResolve = resolve
          promiseReject = reject
          const data = stream.read()
          if (data !== null) ondata(data)
          else if ((stream._duplexState & DESTROYED) !== 0) ondata(null)
        })
      },
      return() {
        return destroy(null)
      },
      throw(err) {
        return destroy(err)
      }
    }

    function onreadable() {
      if (promiseResolve !== null) ondata(stream.read())
    }

    function onclose() {
      if (promiseResolve !== null) ondata(null)
    }

    function ondata(data) {
      if (promiseReject === null) return
      if (error) {
        promiseReject(error)
      } else if (data === null && (stream._duplexState & READ_DONE) === 0) {
        promiseReject(StreamError.STREAM_DESTROYED())
      } else {
        promiseResolve({ value: data, done: data === null })
      }
      promiseReject = promiseResolve = null
    }

    function destroy(err) {
      stream.destroy(err)
      return new Promise((resolve, reject) => {
        if (stream._duplexState & DESTROYED) return resolve({ value: undefined, done: true })
        stream.once('close', function () {
          if (err) reject(err)
          else resolve({ value: undefined, done: true })
        })
      })
    }
  }
}

class Writable extends Stream {
  constructor(opts) {
    super(opts)

    this._duplexState |= OPENING | READ_DONE
    this._writableState = new WritableState(this, opts)

    if (opts) {
      if (opts.writev) this._writev = opts.writev
      if (opts.write) this._write = opts.write
      if (opts.final) this._final = opts.final
      if (opts.eagerOpen) this._writableState.updateNextTick()
    }
  }

  cork() {
    this._duplexState |= WRITE_CORKED
  }

  uncork() {
    this._duplexState &= WRITE_NOT_CORKED
    this._writableState.updateNextTick()
  }

  _writev(batch, cb) {
    cb(null)
  }

  _write(data, cb) {
    this._writableState.autoBatch(data, cb)
  }

  _final(cb) {
    cb(null)
  }

  static isBackpressured(ws) {
    return (ws._duplexState & WRITE_BACKPRESSURE_STATUS) !== 0
  }

  static drained(ws) {
    if (ws.destroyed) return Promise.resolve(false)

    const state = ws._writableState
    const pending = isWritev(ws) ? Math.min(1, state.queue.length) : state.queue.length
    const writes = pending + (ws._duplexState & WRITE_WRITING ? 1 : 0)
    if (writes === 0) return Promise.resolve(true)

    if (state.drains === null) state.drains = []
    return new Promise((resolve) => {
      state.drains.push({ writes, resolve })
    })
  }

  write(data) {
    this._writableState.updateNextTick()
    return this._writableState.push(data)
  }

  end(data) {
    this._writableState.updateNextTick()
    this._writableState.end(data)
    return this
  }
}

class Duplex extends Readable {
  // and Writable
  constructor(opts) {
    super(opts)

    this._duplexState = OPENING | (this._duplexState & READ_READ_AHEAD)
    this._writableState = new WritableState(this, opts)

    if (opts) {
      if (opts.writev) this._writev = opts.writev
      if (opts.write) this._write = opts.write
      if (opts.final) this._final = opts.final
    }
  }

  cork() {
    this._duplexState |= WRITE_CORKED
  }

  uncork() {
    this._duplexState &= WRITE_NOT_CORKED
    this._writableState.updateNextTick()
  }

  _writev(batch, cb) {
    cb(null)
  }

  _write(data, cb) {
    this._writableState.autoBatch(data, cb)
  }

  _final(cb) {
    cb(null)
  }

  write(data) {
    this._writableState.updateNextTick()
    return this._writableState.push(data)
  }

  end(data) {
    this._writableState.updateNextTick()
    this._writableState.end(data)
    return this
  }
}

class Transform extends Duplex {
  constructor(opts) {
    super(opts)
    this._transformState = new TransformState(this)

    if (opts) {
      if (opts.transform) this._transform = opts.transform
      if (opts.flush) this._flush = opts.flush
    }
  }

  _write(data, cb) {
    if (this._readableState.buffered >= this._readableState.highWaterMark) {
      this._transformState.data = data
    } else {
      this._transform(data, this._transformState.afterTransform)
    }
  }

  _read(cb) {
    if (this._transformState.data !== null) {
      const data = this._transformState.data
      this._transformState.data = null
      cb(null)
      this._transform(data, this._transformState.afterTransform)
    } else {
      cb(null)
    }
  }

  destroy(err) {
    super.destroy(err)
    if (this._transformState.data !== null) {
      this._transformState.data = null
      this._transformState.afterTransform()
    }
  }

  _transform(data, cb) {
    cb(null, data)
  }

  _flush(cb) {
    cb(null)
  }

  _final(cb) {
    this._transformState.afterFinal = cb
    this._flush(transformAfterFlush.bind(this))
  }
}

class PassThrough extends Transform {}

function transformAfterFlush(err, data) {
  const cb = this._transformState.afterFinal
  if (err) return cb(err)

  if (data !== null && data !== undefined) this.push(data)
  this.push(null)
  cb(null)
}

function pipelinePromise(...streams) {
  return new Promise((resolve, reject) => {
    return pipeline(...streams, (err) => {
      if (err) return reject(err)
      resolve()
    })
  })
}

function pipeline(stream, ...streams) {
  const all = Array.isArray(stream) ? [...stream, ...streams] : [stream, ...streams]
  const done = all.length && typeof all[all.length - 1] === 'function' ? all.pop() : null

  if (all.length < 2) throw StreamError.BAD_ARGUMENT('Pipeline requires at least 2 streams')

  let src = all[0]
  let dest = null
  let error = null

  for (let i = 1; i < all.length; i++) {
    dest = all[i]

    if (isStreamx(src)) {
      src.pipe(dest, onerror)
    } else {
      errorHandle(src, true, i > 1, onerror)
      src.pipe(dest)
    }

    src = dest
  }

  if (done) {
    let fin = false

    const autoDestroy =
      isStreamx(dest) || !!(dest._writableState && dest._writableState.autoDestroy)

    dest.on('error', (err) => {
      if (error === null) error = err
    })

    dest.on('finish', () => {
      fin = true
      if (!autoDestroy) done(error)
    })

    if (autoDestroy) {
      dest.on('close', () => done(error || (fin ? null : StreamError.PREMATURE_CLOSE())))
    }
  }

  return dest

  function errorHandle(s, rd, wr, onerror) {
    s.on('error', onerror)
    s.on('close', onclose)

    function onclose() {
      if (rd && s._readableState && !s._readableState.ended) {
        return onerror(StreamError.PREMATURE_CLOSE())
      }
      if (wr && s._writableState && !s._writableState.ended) {
        return onerror(StreamError.PREMATURE_CLOSE())
      }
    }
  }

  function onerror(err) {
    if (!err || error) return
    error = err

    for (const s of all) {
      s.destroy(err)
    }
  }
}

function echo(s) {
  return s
}

function isStream(stream) {
  return !!stream._readableState || !!stream._writableState
}

function isStreamx(stream) {
  return typeof stream._duplexState === 'number' && isStream(stream)
}

function isEnding(stream) {
  return !!stream._readableState && stream._readableState.ending
}

function isEnded(stream) {
  return !!stream._readableState && stream._readableState.ended
}

function isFinishing(stream) {
  return !!stream._writableState && stream._writableState.ending
}

function isFinished(stream) {
  return !!stream._writableState && stream._writableState.ended
}

function getStreamError(stream, opts = {}) {
  const err =
    (stream._readableState && stream._readableState.error) ||
    (stream._writableState && stream._writableState.error)

  // avoid implicit errors by default
  return !opts.all && StreamError.isStreamDestroyed(err) ? null : err
}

function isReadStreamx(stream) {
  return isStreamx(stream) && stream.readable
}

function isDisturbed(stream) {
  return (
    (stream._duplexState & OPENING) !== OPENING ||
    (stream._duplexState & DESTROYING) === DESTROYING ||
    (stream._duplexState & ACTIVE_OR_TICKING) !== 0
  )
}

function isTypedArray(data) {
  return typeof data === 'object' && data !== null && typeof data.byteLength === 'number'
}

function defaultByteLength(data) {
  return isTypedArray(data) ? data.byteLength : 1024
}

function noop() {}

function abort() {
  this.destroy(StreamError.ABORTED())
}

function isWritev(s) {
  return s._writev !== Writable.prototype._writev && s._writev !== Duplex.prototype._writev
}

module.exports = {
  pipeline,
  pipelinePromise,
  isStream,
  isStreamx,
  isEnding,
  isEnded,
  isFinishing,
  isFinished,
  isDisturbed,
  getStreamError,
  Stream,
  Writable,
  Readable,
  Duplex,
  Transform,
  // Export PassThrough for compatibility with Node.js core's stream module
  PassThrough
}


/***/ }),

/***/ 5657:
/***/ ((module) => {

module.exports = class StreamError extends Error {
  constructor(msg, code, fn = StreamError) {
    super(msg)

    this.code = code

    if (Error.captureStackTrace) {
      Error.captureStackTrace(this, fn)
    }
  }

  static isStreamDestroyed(err) {
    return err && err.code === 'STREAM_DESTROYED'
  }

  static isPrematureClose(err) {
    return err && err.code === 'PREMATURE_CLOSE'
  }

  static isAborted(err) {
    return err && err.code === 'ABORTED'
  }

  static isBadArgument(err) {
    return err && err.code === 'BAD_ARGUMENT'
  }

  get name() {
    return 'StreamError'
  }

  static STREAM_DESTROYED() {
    return new StreamError('Stream was destroyed', 'STREAM_DESTROYED', StreamError.STREAM_DESTROYED)
  }

  static PREMATURE_CLOSE(msg = 'Premature close') {
    return new StreamError(msg, 'PREMATURE_CLOSE', StreamError.PREMATURE_CLOSE)
  }

  static ABORTED() {
    return new StreamError('Stream aborted', 'ABORTED', StreamError.ABORTED)
  }

  static BAD_ARGUMENT(msg = 'Bad argument') {
    return new StreamError(msg, 'BAD_ARGUMENT', StreamError.BAD_ARGUMENT)
  }
}


/***/ }),

/***/ 775:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

const constants = { // just for envs without fs
  S_IFMT: 61440,
  S_IFDIR: 16384,
  S_IFCHR: 8192,
  S_IFBLK: 24576,
  S_IFIFO: 4096,
  S_IFLNK: 40960
}

try {
  module.exports = (__nccwpck_require__(9896).constants) || constants
} catch {
  module.exports = constants
}


/***/ }),

/***/ 5763:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

const { Writable, Readable, getStreamError } = __nccwpck_require__(6204)
const FIFO = __nccwpck_require__(3867)
const b4a = __nccwpck_require__(3057)
const headers = __nccwpck_require__(8428)

const EMPTY = b4a.alloc(0)
const MAX_HEADER_SIZE = 4 * 1024 * 1024 // arbitrary big number

class BufferList {
  constructor () {
    this.buffered = 0
    this.shifted = 0
    this.queue = new FIFO()

    this._offset = 0
  }

  push (buffer) {
    this.buffered += buffer.byteLength
    this.queue.push(buffer)
  }

  shiftFirst (size) {
    return this.buffered === 0 ? null : this._next(size)
  }

  shift (size) {
    if (size > this.buffered) return null
    if (size === 0) return EMPTY

    let chunk = this._next(size)

    if (size === chunk.byteLength) return chunk // likely case

    const chunks = [chunk]

    while ((size -= chunk.byteLength) > 0) {
      chunk = this._next(size)
      chunks.push(chunk)
    }

    return b4a.concat(chunks)
  }

  _next (size) {
    const buf = this.queue.peek()
    const rem = buf.byteLength - this._offset

    if (size >= rem) {
      const sub = this._offset ? buf.subarray(this._offset, buf.byteLength) : buf
      this.queue.shift()
      this._offset = 0
      this.buffered -= rem
      this.shifted += rem
      return sub
    }

    this.buffered -= size
    this.shifted += size

    return buf.subarray(this._offset, (this._offset += size))
  }
}

class Source extends Readable {
  constructor (self, header, offset) {
    super()

    this.header = header
    this.offset = offset

    this._parent = self

    // errors are always forwarded to the parent, so the entry itself should never throw an unhandled one
    this.on('error', noop)
  }

  _read (cb) {
    if (this.header.size === 0) {
      this.push(null)
    }
    if (this._parent._stream === this) {
      this._parent._update()
    }
    cb(null)
  }

  _predestroy () {
    this._parent.destroy(getStreamError(this))
  }

  _detach () {
    if (this._parent._stream === this) {
      this._parent._stream = null
      this._parent._missing = overflow(this.header.size)
      this._parent._update()
    }
  }

  _destroy (cb) {
    this._detach()
    cb(null)
  }
}

class Extract extends Writable {
  constructor (opts) {
    super(opts)

    if (!opts) opts = {}

    this._buffer = new BufferList()
    this._offset = 0
    this._header = null
    this._stream = null
    this._missing = 0
    this._longHeader = false
    this._callback = noop
    this._locked = false
    this._updating = false
    this._finished = false
    this._pax = null
    this._paxGlobal = null
    this._gnuLongPath = null
    this._gnuLongLinkPath = null
    this._filenameEncoding = opts.filenameEncoding || 'utf-8'
    this._allowUnknownFormat = !!opts.allowUnknownFormat
    this._unlockBound = this._unlock.bind(this)
  }

  _unlock (err) {
    this._locked = false

    if (err) {
      this.destroy(err)
      this._continueWrite(err)
      return
    }

    this._update()
  }

  _consumeHeader () {
    if (this._locked) return false

    this._offset = this._buffer.shifted

    try {
      this._header = headers.decode(this._buffer.shift(512), this._filenameEncoding, this._allowUnknownFormat)
    } catch (err) {
      this._continueWrite(err)
      return false
    }

    if (!this._header) return true

    this._header.byteOffset = this._buffer.shifted

    switch (this._header.type) {
      case 'gnu-long-path':
      case 'gnu-long-link-path':
      case 'pax-global-header':
      case 'pax-header':
        this._longHeader = true
        this._missing = this._header.size
        if (this._missing > MAX_HEADER_SIZE) {
          this._continueWrite(new Error('Header exceeds max size'))
          return false
        }
        return true
    }

    this._locked = true
    this._applyLongHeaders()

    if (!(this._header.size >= 0)) {
      this._continueWrite(new Error('Invalid header'))
      return false
    }

    if (this._header.size === 0 || this._header.type === 'directory') {
      this.emit('entry', this._header, this._createStream(), this._unlockBound)
      return true
    }

    this._stream = this._createStream()
    this._missing = this._header.size

    this.emit('entry', this._header, this._stream, this._unlockBound)
    return true
  }

  _applyLongHeaders () {
    if (this._gnuLongPath) {
      this._header.name = this._gnuLongPath
      this._gnuLongPath = null
    }

    if (this._gnuLongLinkPath) {
      this._header.linkname = this._gnuLongLinkPath
      this._gnuLongLinkPath = null
    }

    if (this._pax) {
      if (this._pax.path) this._header.name = this._pax.path
      if (this._pax.linkpath) this._header.linkname = this._pax.linkpath
      if (this._pax.size) this._header.size = parseInt(this._pax.size, 10)
      this._header.pax = this._pax
      this._pax = null
    }
  }

  _decodeLongHeader (buf) {
    switch (this._header.type) {
      case 'gnu-long-path':
        this._gnuLongPath = headers.decodeLongPath(buf, this._filenameEncoding)
        break
      case 'gnu-long-link-path':
        this._gnuLongLinkPath = headers.decodeLongPath(buf, this._filenameEncoding)
        break
      case 'pax-global-header':
        this._paxGlobal = validatePax(headers.decodePax(buf))
        break
      case 'pax-header':
        this._pax = this._paxGlobal === null
          ? validatePax(headers.decodePax(buf))
          : Object.assign({}, this._paxGlobal, validatePax(headers.decodePax(buf)))
        break
    }
  }

  _consumeLongHeader () {
    this._longHeader = false
    this._missing = overflow(this._header.size)

    const buf = this._buffer.shift(this._header.size)

    try {
      this._decodeLongHeader(buf)
    } catch (err) {
      this._continueWrite(err)
      return false
    }

    return true
  }

  _consumeStream () {
    const buf = this._buffer.shiftFirst(this._missing)
    if (buf === null) return false

    this._missing -= buf.byteLength
    const drained = this._stream.push(buf)

    if (this._missing === 0) {
      this._stream.push(null)
      if (drained) this._stream._detach()
      return drained && this._locked === false
    }

    return drained
  }

  _createStream () {
    return new Source(this, this._header, this._offset)
  }

  _update () {
    if (this._updating) return // the running update picks up any state changes
    this._updating = true
    const done = this._consume()
    this._updating = false
    if (done) this._continueWrite(null)
  }

  _consume () {
    while (this._buffer.buffered > 0 && !this.destroying) {
      if (this._missing > 0) {
        if (this._stream !== null) {
          if (this._consumeStream() === false) return false
          continue
        }

        if (this._longHeader === true) {
          if (this._missing > this._buffer.buffered) break
          if (this._consumeLongHeader() === false) return false
          continue
        }

        const ignore = this._buffer.shiftFirst(this._missing)
        if (ignore !== null) this._missing -= ignore.byteLength
        continue
      }

      if (this._buffer.buffered < 512) break
      if (this._stream !== null || this._consumeHeader() === false) return false
    }

    return true
  }

  _continueWrite (err) {
    const cb = this._callback
    this._callback = noop
    cb(err)
  }

  _write (data, cb) {
    this._callback = cb
    this._buffer.push(data)
    this._update()
  }

  _final (cb) {
    this._finished = this._missing === 0 && this._buffer.buffered === 0
    cb(this._finished ? null : new Error('Unexpected end of data'))
  }

  _predestroy () {
    this._continueWrite(null)
  }

  _destroy (cb) {
    if (this._stream) this._stream.destroy(getStreamError(this))
    cb(null)
  }

  [Symbol.asyncIterator] () {
    let error = null

    let promiseResolve = null
    let promiseReject = null

    let entryStream = null
    let entryCallback = null

    const extract = this

    this.on('entry', onentry)
    this.on('error', (err) => { error = err })
    this.on('close', onclose)

    return {
      [Symbol.asyncIterator] () {
        return this
      },
      next () {
        return new Promise(onnext)
      },
      return () {
        return destroy(null)
      },
      throw (err) {
        return destroy(err)
      }
    }

    function consumeCallback (err) {
      if (!entryCallback) return
      const cb = entryCallback
      entryCallback = null
      cb(err)
    }

    function onnext (resolve, reject) {
      if (error) {
        return reject(error)
      }

      if (entryStream) {
        resolve({ value: entryStream, done: false })
        entryStream = null
        return
      }

      promiseResolve = resolve
      promiseReject = reject

      consumeCallback(null)

      if (extract._finished && promiseResolve) {
        promiseResolve({ value: undefined, done: true })
        promiseResolve = promiseReject = null
      }
    }

    function onentry (header, stream, callback) {
      entryCallback = callback
      stream.on('error', noop) // no way around this due to tick sillyness

      if (promiseResolve) {
        promiseResolve({ value: stream, done: false })
        promiseResolve = promiseReject = null
      } else {
        entryStream = stream
      }
    }

    function onclose () {
      consumeCallback(error)
      if (!promiseResolve) return
      if (error) promiseReject(error)
      else promiseResolve({ value: undefined, done: true })
      promiseResolve = promiseReject = null
    }

    function destroy (err) {
      extract.destroy(err)
      consumeCallback(err)
      return new Promise((resolve, reject) => {
        if (extract.destroyed) return resolve({ value: undefined, done: true })
        extract.once('close', function () {
          if (err) reject(err)
          else resolve({ value: undefined, done: true })
        })
      })
    }
  }
}

module.exports = function extract (opts) {
  return new Extract(opts)
}

function noop () {}

function validatePax (pax) {
  if (hasNull(pax.path) || hasNull(pax.linkpath)) throw new Error('Invalid tar header: pax path contains a null byte.')
  return pax
}

function hasNull (str) {
  return typeof str === 'string' && str.indexOf('\0') !== -1
}

function overflow (size) {
  size &= 511
  return size && 512 - size
}


/***/ }),

/***/ 8428:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

const b4a = __nccwpck_require__(3057)

const ZEROS = '0000000000000000000'
const SEVENS = '7777777777777777777'
const ZERO_OFFSET = '0'.charCodeAt(0)
const USTAR_MAGIC = b4a.from([0x75, 0x73, 0x74, 0x61, 0x72, 0x00]) // ustar\x00
const USTAR_VER = b4a.from([ZERO_OFFSET, ZERO_OFFSET])
const GNU_MAGIC = b4a.from([0x75, 0x73, 0x74, 0x61, 0x72, 0x20]) // ustar\x20
const GNU_VER = b4a.from([0x20, 0x00])
const MASK = 0o7777
const MAGIC_OFFSET = 257
const VERSION_OFFSET = 263

exports.decodeLongPath = function decodeLongPath (buf, encoding) {
  return decodeStr(buf, 0, buf.length, encoding)
}

exports.encodePax = function encodePax (opts) { // TODO: encode more stuff in pax
  let result = ''
  if (opts.name) result += addLength(' path=' + opts.name + '\n')
  if (opts.linkname) result += addLength(' linkpath=' + opts.linkname + '\n')
  const pax = opts.pax
  if (pax) {
    for (const key in pax) {
      result += addLength(' ' + key + '=' + pax[key] + '\n')
    }
  }
  return b4a.from(result)
}

exports.decodePax = function decodePax (buf) {
  const result = {}

  while (buf.length) {
    let i = 0
    while (i < buf.length && buf[i] !== 32) i++
    const len = parseInt(b4a.toString(buf.subarray(0, i)), 10)
    if (!len) return result

    const b = b4a.toString(buf.subarray(i + 1, len - 1))
    const keyIndex = b.indexOf('=')
    if (keyIndex === -1) return result
    result[b.slice(0, keyIndex)] = b.slice(keyIndex + 1)

    buf = buf.subarray(len)
  }

  return result
}

exports.encode = function encode (opts) {
  const buf = b4a.alloc(512)
  let name = opts.name
  let prefix = ''

  if (opts.typeflag === 5 && name[name.length - 1] !== '/') name += '/'
  if (b4a.byteLength(name) !== name.length) return null // utf-8

  while (b4a.byteLength(name) > 100) {
    const i = name.indexOf('/')
    if (i === -1) return null
    prefix += prefix ? '/' + name.slice(0, i) : name.slice(0, i)
    name = name.slice(i + 1)
  }

  if (b4a.byteLength(name) > 100 || b4a.byteLength(prefix) > 155) return null
  if (opts.linkname && b4a.byteLength(opts.linkname) > 100) return null

  b4a.write(buf, name)
  b4a.write(buf, encodeOct(opts.mode & MASK, 6), 100)
  b4a.write(buf, encodeOct(opts.uid, 6), 108)
  b4a.write(buf, encodeOct(opts.gid, 6), 116)
  encodeSize(opts.size, buf, 124)
  encodeSize(Math.floor(opts.mtime.getTime() / 1000) || 0, buf, 136)

  buf[156] = ZERO_OFFSET + toTypeflag(opts.type)

  if (opts.linkname) b4a.write(buf, opts.linkname, 157)

  b4a.copy(USTAR_MAGIC, buf, MAGIC_OFFSET)
  b4a.copy(USTAR_VER, buf, VERSION_OFFSET)
  if (opts.uname) b4a.write(buf, opts.uname, 265)
  if (opts.gname) b4a.write(buf, opts.gname, 297)
  b4a.write(buf, encodeOct(opts.devmajor || 0, 6), 329)
  b4a.write(buf, encodeOct(opts.devminor || 0, 6), 337)

  if (prefix) b4a.write(buf, prefix, 345)

  b4a.write(buf, encodeOct(cksum(buf), 6), 148)

  return buf
}

exports.decode = function decode (buf, filenameEncoding, allowUnknownFormat) {
  let typeflag = buf[156] === 0 ? 0 : buf[156] - ZERO_OFFSET

  let name = decodeStr(buf, 0, 100, filenameEncoding)
  const mode = decodeOct(buf, 100, 8)
  const uid = decodeOct(buf, 108, 8)
  const gid = decodeOct(buf, 116, 8)
  const size = decodeOct(buf, 124, 12)
  const mtime = decodeOct(buf, 136, 12)
  const type = toType(typeflag)
  const linkname = buf[157] === 0 ? null : decodeStr(buf, 157, 100, filenameEncoding)
  const uname = decodeStr(buf, 265, 32)
  const gname = decodeStr(buf, 297, 32)
  const devmajor = decodeOct(buf, 329, 8)
  const devminor = decodeOct(buf, 337, 8)

  const c = cksum(buf)

  // checksum is still initial value if header was null.
  if (c === 8 * 32) return null

  // valid checksum
  if (c !== decodeOct(buf, 148, 8)) throw new Error('Invalid tar header. Maybe the tar is corrupted or it needs to be gunzipped?')

  if (isUSTAR(buf)) {
    // ustar (posix) format.
    // prepend prefix, if present.
    if (buf[345]) name = decodeStr(buf, 345, 155, filenameEncoding) + '/' + name
  } else if (isGNU(buf)) {
    // 'gnu'/'oldgnu' format. Similar to ustar, but has support for incremental and
    // multi-volume tarballs.
  } else {
    if (!allowUnknownFormat) {
      throw new Error('Invalid tar header: unknown format.')
    }
  }

  // to support old tar versions that use trailing / to indicate dirs
  if (typeflag === 0 && name && name[name.length - 1] === '/') typeflag = 5

  return {
    name,
    mode,
    uid,
    gid,
    size,
    byteOffset: 0,
    mtime: new Date(1000 * mtime),
    type,
    linkname,
    uname,
    gname,
    devmajor,
    devminor,
    pax: null
  }
}

function isUSTAR (buf) {
  return b4a.equals(USTAR_MAGIC, buf.subarray(MAGIC_OFFSET, MAGIC_OFFSET + 6))
}

function isGNU (buf) {
  return b4a.equals(GNU_MAGIC, buf.subarray(MAGIC_OFFSET, MAGIC_OFFSET + 6)) &&
    b4a.equals(GNU_VER, buf.subarray(VERSION_OFFSET, VERSION_OFFSET + 2))
}

function clamp (index, len, defaultValue) {
  if (typeof index !== 'number') return defaultValue
  index = ~~index // Coerce to integer.
  if (index >= len) return len
  if (index >= 0) return index
  index += len
  if (index >= 0) return index
  return 0
}

function toType (flag) {
  switch (flag) {
    case 0:
      return 'file'
    case 1:
      return 'link'
    case 2:
      return 'symlink'
    case 3:
      return 'character-device'
    case 4:
      return 'block-device'
    case 5:
      return 'directory'
    case 6:
      return 'fifo'
    case 7:
      return 'contiguous-file'
    case 72:
      return 'pax-header'
    case 55:
      return 'pax-global-header'
    case 27:
      return 'gnu-long-link-path'
    case 28:
    case 30:
      return 'gnu-long-path'
  }

  return null
}

function toTypeflag (flag) {
  switch (flag) {
    case 'file':
      return 0
    case 'link':
      return 1
    case 'symlink':
      return 2
    case 'character-device':
      return 3
    case 'block-device':
      return 4
    case 'directory':
      return 5
    case 'fifo':
      return 6
    case 'contiguous-file':
      return 7
    case 'pax-header':
      return 72
  }

  return 0
}

function indexOf (block, num, offset, end) {
  for (; offset < end; offset++) {
    if (block[offset] === num) return offset
  }
  return end
}

function cksum (block) {
  let sum = 8 * 32
  for (let i = 0; i < 148; i++) sum += block[i]
  for (let j = 156; j < 512; j++) sum += block[j]
  return sum
}

function encodeOct (val, n) {
  val = val.toString(8)
  if (val.length > n) return SEVENS.slice(0, n) + ' '
  return ZEROS.slice(0, n - val.length) + val + ' '
}

function encodeSizeBin (num, buf, off) {
  buf[off] = num < 0 ? 0xff : 0x80
  for (let i = 11; i > 0; i--) {
    buf[off + i] = num & 0xff
    num = Math.floor(num / 0x100)
  }
}

function encodeSize (num, buf, off) {
  if (num < 0 || num.toString(8).length > 11) {
    encodeSizeBin(num, buf, off)
  } else {
    b4a.write(buf, encodeOct(num, 11), off)
  }
}

/* Copied from the node-tar repo and modified to meet
 * tar-stream coding standard.
 *
 * Source: https://github.com/npm/node-tar/blob/51b6627a1f357d2eb433e7378e5f05e83b7aa6cd/lib/header.js#L349
 */
function parse256 (buf) {
  // first byte MUST be either 80 or FF
  // 80 for positive, FF for 2's comp
  let positive
  if (buf[0] === 0x80) positive = true
  else if (buf[0] === 0xFF) positive = false
  else return null

  // build up a base-256 tuple from the least sig to the highest
  const tuple = []
  let i
  for (i = buf.length - 1; i > 0; i--) {
    const byte = buf[i]
    if (positive) tuple.push(byte)
    else tuple.push(0xFF - byte)
  }

  let sum = 0
  const l = tuple.length
  for (i = 0; i < l; i++) {
    sum += tuple[i] * Math.pow(256, i)
  }

  return positive ? sum : -(sum + 1)
}

function decodeOct (val, offset, length) {
  val = val.subarray(offset, offset + length)
  offset = 0

  // If prefixed with 0x80 then parse as a base-256 integer
  if (val[offset] & 0x80) {
    return parse256(val)
  } else {
    // Older versions of tar can prefix with spaces
    while (offset < val.length && val[offset] === 32) offset++
    const end = clamp(indexOf(val, 32, offset, val.length), val.length, val.length)
    while (offset < end && val[offset] === 0) offset++
    if (end === offset) return 0
    return parseInt(b4a.toString(val.subarray(offset, end)), 8)
  }
}

function decodeStr (val, offset, length, encoding) {
  return b4a.toString(val.subarray(offset, indexOf(val, 0, offset, offset + length)), encoding)
}

function addLength (str) {
  const len = b4a.byteLength(str)
  let digits = Math.floor(Math.log(len) / Math.log(10)) + 1
  if (len + digits >= Math.pow(10, digits)) digits++

  return (len + digits) + str
}


/***/ }),

/***/ 6118:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

exports.extract = __nccwpck_require__(5763)
/* unused reexport */ __nccwpck_require__(861)


/***/ }),

/***/ 861:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

const { Readable, Writable, getStreamError } = __nccwpck_require__(6204)
const b4a = __nccwpck_require__(3057)

const constants = __nccwpck_require__(775)
const headers = __nccwpck_require__(8428)

const DMODE = 0o755
const FMODE = 0o644

const END_OF_TAR = b4a.alloc(1024)

class Sink extends Writable {
  constructor (pack, header, callback) {
    super({ mapWritable, eagerOpen: true })

    this.written = 0
    this.header = header

    this._callback = callback
    this._linkname = null
    this._isLinkname = header.type === 'symlink' && !header.linkname
    this._isVoid = header.type !== 'file' && header.type !== 'contiguous-file'
    this._finished = false
    this._pack = pack
    this._openCallback = null

    if (this._pack._stream === null) this._pack._stream = this
    else this._pack._pending.push(this)
  }

  _open (cb) {
    this._openCallback = cb
    if (this._pack._stream === this) this._continueOpen()
  }

  _continuePack (err) {
    if (this._callback === null) return

    const callback = this._callback
    this._callback = null

    callback(err)
  }

  _continueOpen () {
    if (this._pack._stream === null) this._pack._stream = this

    const cb = this._openCallback
    this._openCallback = null
    if (cb === null) return

    if (this._pack.destroying) return cb(new Error('pack stream destroyed'))
    if (this._pack._finalized) return cb(new Error('pack stream is already finalized'))

    this._pack._stream = this

    if (!this._isLinkname) {
      this._pack._encode(this.header)
    }

    if (this._isVoid && !this._isLinkname) {
      this._finish()
      this._continuePack(null)
    }

    cb(null)
  }

  _write (data, cb) {
    if (this._isLinkname) {
      this._linkname = this._linkname ? b4a.concat([this._linkname, data]) : data
      return cb(null)
    }

    if (this._isVoid) {
      if (data.byteLength > 0) {
        return cb(new Error('No body allowed for this entry'))
      }
      return cb()
    }

    this.written += data.byteLength
    if (this._pack.push(data)) return cb()
    this._pack._drain = cb
  }

  _finish () {
    if (this._finished) return
    this._finished = true

    if (this._isLinkname) {
      this.header.linkname = this._linkname ? b4a.toString(this._linkname, 'utf-8') : ''
      this._pack._encode(this.header)
    }

    overflow(this._pack, this.header.size)

    this._pack._done(this)
  }

  _final (cb) {
    if (this.written !== this.header.size) { // corrupting tar
      return cb(new Error('Size mismatch'))
    }

    this._finish()
    cb(null)
  }

  _getError () {
    return getStreamError(this) || new Error('tar entry destroyed')
  }

  _predestroy () {
    this._pack.destroy(this._getError())
  }

  _destroy (cb) {
    this._pack._done(this)

    this._continuePack(this._finished ? null : this._getError())

    cb()
  }
}

class Pack extends Readable {
  constructor (opts) {
    super(opts)
    this._drain = noop
    this._finalized = false
    this._finalizing = false
    this._pending = []
    this._stream = null
  }

  entry (header, buffer, callback) {
    if (this._finalized || this.destroying) throw new Error('already finalized or destroyed')

    if (typeof buffer === 'function') {
      callback = buffer
      buffer = null
    }

    if (!callback) callback = noop

    if (!header.size || header.type === 'symlink') header.size = 0
    if (!header.type) header.type = modeToType(header.mode)
    if (!header.mode) header.mode = header.type === 'directory' ? DMODE : FMODE
    if (!header.uid) header.uid = 0
    if (!header.gid) header.gid = 0
    if (!header.mtime) header.mtime = new Date()

    if (typeof buffer === 'string') buffer = b4a.from(buffer)

    const sink = new Sink(this, header, callback)

    if (b4a.isBuffer(buffer)) {
      header.size = buffer.byteLength
      sink.write(buffer)
      sink.end()
      return sink
    }

    if (sink._isVoid) {
      return sink
    }

    return sink
  }

  finalize () {
    if (this._stream || this._pending.length > 0) {
      this._finalizing = true
      return
    }

    if (this._finalized) return
    this._finalized = true

    this.push(END_OF_TAR)
    this.push(null)
  }

  _done (stream) {
    if (stream !== this._stream) return

    this._stream = null

    if (this._finalizing) this.finalize()
    if (this._pending.length) this._pending.shift()._continueOpen()
  }

  _encode (header) {
    if (!header.pax) {
      const buf = headers.encode(header)
      if (buf) {
        this.push(buf)
        return
      }
    }
    this._encodePax(header)
  }

  _encodePax (header) {
    const paxHeader = headers.encodePax({
      name: header.name,
      linkname: header.linkname,
      pax: header.pax
    })

    const newHeader = {
      name: 'PaxHeader',
      mode: header.mode,
      uid: header.uid,
      gid: header.gid,
      size: paxHeader.byteLength,
      mtime: header.mtime,
      type: 'pax-header',
      linkname: header.linkname && 'PaxHeader',
      uname: header.uname,
      gname: header.gname,
      devmajor: header.devmajor,
      devminor: header.devminor
    }

    this.push(headers.encode(newHeader))
    this.push(paxHeader)
    overflow(this, paxHeader.byteLength)

    newHeader.size = header.size
    newHeader.type = header.type
    this.push(headers.encode(newHeader))
  }

  _doDrain () {
    const drain = this._drain
    this._drain = noop
    drain()
  }

  _predestroy () {
    const err = getStreamError(this)

    if (this._stream) this._stream.destroy(err)

    while (this._pending.length) {
      const stream = this._pending.shift()
      stream.destroy(err)
      stream._continueOpen()
    }

    this._doDrain()
  }

  _read (cb) {
    this._doDrain()
    cb()
  }
}

module.exports = function pack (opts) {
  return new Pack(opts)
}

function modeToType (mode) {
  switch (mode & constants.S_IFMT) {
    case constants.S_IFBLK: return 'block-device'
    case constants.S_IFCHR: return 'character-device'
    case constants.S_IFDIR: return 'directory'
    case constants.S_IFIFO: return 'fifo'
    case constants.S_IFLNK: return 'symlink'
  }

  return 'file'
}

function noop () {}

function overflow (self, size) {
  size &= 511
  if (size) self.push(END_OF_TAR.subarray(0, 512 - size))
}

function mapWritable (buf) {
  return b4a.isBuffer(buf) ? buf : b4a.from(buf)
}


/***/ }),

/***/ 7934:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

const PassThroughDecoder = __nccwpck_require__(7256)
const UTF8Decoder = __nccwpck_require__(6414)

module.exports = class TextDecoder {
  constructor(encoding = 'utf8') {
    this.encoding = normalizeEncoding(encoding)

    switch (this.encoding) {
      case 'utf8':
        this.decoder = new UTF8Decoder()
        break
      case 'utf16le':
      case 'base64':
        throw new Error('Unsupported encoding: ' + this.encoding)
      default:
        this.decoder = new PassThroughDecoder(this.encoding)
    }
  }

  get remaining() {
    return this.decoder.remaining
  }

  push(data) {
    if (typeof data === 'string') return data
    return this.decoder.decode(data)
  }

  // For Node.js compatibility
  write(data) {
    return this.push(data)
  }

  end(data) {
    let result = ''
    if (data) result = this.push(data)
    result += this.decoder.flush()
    return result
  }
}

function normalizeEncoding(encoding) {
  encoding = encoding.toLowerCase()

  switch (encoding) {
    case 'utf8':
    case 'utf-8':
      return 'utf8'
    case 'ucs2':
    case 'ucs-2':
    case 'utf16le':
    case 'utf-16le':
      return 'utf16le'
    case 'latin1':
    case 'binary':
      return 'latin1'
    case 'base64':
    case 'ascii':
    case 'hex':
      return encoding
    default:
      throw new Error('Unknown encoding: ' + encoding)
  }
}


/***/ }),

/***/ 7256:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

const b4a = __nccwpck_require__(3057)

module.exports = class PassThroughDecoder {
  constructor(encoding) {
    this.encoding = encoding
  }

  get remaining() {
    return 0
  }

  decode(data) {
    return b4a.toString(data, this.encoding)
  }

  flush() {
    return ''
  }
}


/***/ }),

/***/ 6414:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

const b4a = __nccwpck_require__(3057)

/**
 * https://encoding.spec.whatwg.org/#utf-8-decoder
 */
module.exports = class UTF8Decoder {
  constructor() {
    this._reset()
  }

  get remaining() {
    return this.bytesSeen
  }

  decode(data) {
    if (data.byteLength === 0) return ''

    if (this.bytesNeeded === 0 && trailingIncomplete(data, 0) === 0) {
      this.bytesSeen = trailingBytesSeen(data)
      return b4a.toString(data, 'utf8')
    }

    let result = ''
    let start = 0

    if (this.bytesNeeded > 0) {
      while (start < data.byteLength) {
        const byte = data[start]

        if (byte < this.lowerBoundary || byte > this.upperBoundary) {
          result += '\ufffd'
          this._reset()
          break
        }

        this.lowerBoundary = 0x80
        this.upperBoundary = 0xbf
        this.codePoint = (this.codePoint << 6) | (byte & 0x3f)
        this.bytesSeen++
        start++

        if (this.bytesSeen === this.bytesNeeded) {
          result += String.fromCodePoint(this.codePoint)
          this._reset()
          break
        }
      }

      if (this.bytesNeeded > 0) return result
    }

    const trailing = trailingIncomplete(data, start)
    const end = data.byteLength - trailing

    if (end > start) result += b4a.toString(data, 'utf8', start, end)

    for (let i = end; i < data.byteLength; i++) {
      const byte = data[i]

      if (this.bytesNeeded === 0) {
        if (byte <= 0x7f) {
          this.bytesSeen = 0
          result += String.fromCharCode(byte)
        } else if (byte >= 0xc2 && byte <= 0xdf) {
          this.bytesNeeded = 2
          this.bytesSeen = 1
          this.codePoint = byte & 0x1f
        } else if (byte >= 0xe0 && byte <= 0xef) {
          if (byte === 0xe0) this.lowerBoundary = 0xa0
          else if (byte === 0xed) this.upperBoundary = 0x9f
          this.bytesNeeded = 3
          this.bytesSeen = 1
          this.codePoint = byte & 0xf
        } else if (byte >= 0xf0 && byte <= 0xf4) {
          if (byte === 0xf0) this.lowerBoundary = 0x90
          else if (byte === 0xf4) this.upperBoundary = 0x8f
          this.bytesNeeded = 4
          this.bytesSeen = 1
          this.codePoint = byte & 0x7
        } else {
          this.bytesSeen = 1
          result += '\ufffd'
        }

        continue
      }

      if (byte < this.lowerBoundary || byte > this.upperBoundary) {
        result += '\ufffd'
        i--
        this._reset()

        continue
      }

      this.lowerBoundary = 0x80
      this.upperBoundary = 0xbf

      this.codePoint = (this.codePoint << 6) | (byte & 0x3f)
      this.bytesSeen++

      if (this.bytesSeen === this.bytesNeeded) {
        result += String.fromCodePoint(this.codePoint)
        this._reset()
      }
    }

    return result
  }

  flush() {
    const result = this.bytesNeeded > 0 ? '\ufffd' : ''
    this._reset()
    return result
  }

  _reset() {
    this.codePoint = 0
    this.bytesNeeded = 0
    this.bytesSeen = 0
    this.lowerBoundary = 0x80
    this.upperBoundary = 0xbf
  }
}

function trailingIncomplete(data, start) {
  const len = data.byteLength
  if (len <= start) return 0

  const limit = Math.max(start, len - 4)

  let i = len - 1
  while (i > limit && (data[i] & 0xc0) === 0x80) i--

  if (i < start) return 0

  const byte = data[i]

  let needed
  if (byte <= 0x7f) return 0
  if (byte >= 0xc2 && byte <= 0xdf) needed = 2
  else if (byte >= 0xe0 && byte <= 0xef) needed = 3
  else if (byte >= 0xf0 && byte <= 0xf4) needed = 4
  else return 0

  const available = len - i
  return available < needed ? available : 0
}

function trailingBytesSeen(data) {
  const len = data.byteLength
  if (len === 0) return 0

  const last = data[len - 1]

  if (last <= 0x7f) return 0
  if ((last & 0xc0) !== 0x80) return 1

  const limit = Math.max(0, len - 4)

  let i = len - 2
  while (i >= limit && (data[i] & 0xc0) === 0x80) i--

  if (i < 0) return 1

  const first = data[i]

  let needed
  if (first >= 0xc2 && first <= 0xdf) needed = 2
  else if (first >= 0xe0 && first <= 0xef) needed = 3
  else if (first >= 0xf0 && first <= 0xf4) needed = 4
  else return 1

  if (len - i !== needed) return 1

  if (needed >= 3) {
    const second = data[i + 1]
    if (first === 0xe0 && second < 0xa0) return 1
    if (first === 0xed && second > 0x9f) return 1
    if (first === 0xf0 && second < 0x90) return 1
    if (first === 0xf4 && second > 0x8f) return 1
  }

  return 0
}


/***/ }),

/***/ 4248:
/***/ ((module) => {

// Adapted from https://github.com/brianloveswords/buffer-crc32/blob/v0.2.13/index.js
const CRC_TABLE = new Int32Array([
  0x00000000, 0x77073096, 0xee0e612c, 0x990951ba, 0x076dc419, 0x706af48f, 0xe963a535, 0x9e6495a3,
  0x0edb8832, 0x79dcb8a4, 0xe0d5e91e, 0x97d2d988, 0x09b64c2b, 0x7eb17cbd, 0xe7b82d07, 0x90bf1d91,
  0x1db71064, 0x6ab020f2, 0xf3b97148, 0x84be41de, 0x1adad47d, 0x6ddde4eb, 0xf4d4b551, 0x83d385c7,
  0x136c9856, 0x646ba8c0, 0xfd62f97a, 0x8a65c9ec, 0x14015c4f, 0x63066cd9, 0xfa0f3d63, 0x8d080df5,
  0x3b6e20c8, 0x4c69105e, 0xd56041e4, 0xa2677172, 0x3c03e4d1, 0x4b04d447, 0xd20d85fd, 0xa50ab56b,
  0x35b5a8fa, 0x42b2986c, 0xdbbbc9d6, 0xacbcf940, 0x32d86ce3, 0x45df5c75, 0xdcd60dcf, 0xabd13d59,
  0x26d930ac, 0x51de003a, 0xc8d75180, 0xbfd06116, 0x21b4f4b5, 0x56b3c423, 0xcfba9599, 0xb8bda50f,
  0x2802b89e, 0x5f058808, 0xc60cd9b2, 0xb10be924, 0x2f6f7c87, 0x58684c11, 0xc1611dab, 0xb6662d3d,
  0x76dc4190, 0x01db7106, 0x98d220bc, 0xefd5102a, 0x71b18589, 0x06b6b51f, 0x9fbfe4a5, 0xe8b8d433,
  0x7807c9a2, 0x0f00f934, 0x9609a88e, 0xe10e9818, 0x7f6a0dbb, 0x086d3d2d, 0x91646c97, 0xe6635c01,
  0x6b6b51f4, 0x1c6c6162, 0x856530d8, 0xf262004e, 0x6c0695ed, 0x1b01a57b, 0x8208f4c1, 0xf50fc457,
  0x65b0d9c6, 0x12b7e950, 0x8bbeb8ea, 0xfcb9887c, 0x62dd1ddf, 0x15da2d49, 0x8cd37cf3, 0xfbd44c65,
  0x4db26158, 0x3ab551ce, 0xa3bc0074, 0xd4bb30e2, 0x4adfa541, 0x3dd895d7, 0xa4d1c46d, 0xd3d6f4fb,
  0x4369e96a, 0x346ed9fc, 0xad678846, 0xda60b8d0, 0x44042d73, 0x33031de5, 0xaa0a4c5f, 0xdd0d7cc9,
  0x5005713c, 0x270241aa, 0xbe0b1010, 0xc90c2086, 0x5768b525, 0x206f85b3, 0xb966d409, 0xce61e49f,
  0x5edef90e, 0x29d9c998, 0xb0d09822, 0xc7d7a8b4, 0x59b33d17, 0x2eb40d81, 0xb7bd5c3b, 0xc0ba6cad,
  0xedb88320, 0x9abfb3b6, 0x03b6e20c, 0x74b1d29a, 0xead54739, 0x9dd277af, 0x04db2615, 0x73dc1683,
  0xe3630b12, 0x94643b84, 0x0d6d6a3e, 0x7a6a5aa8, 0xe40ecf0b, 0x9309ff9d, 0x0a00ae27, 0x7d079eb1,
  0xf00f9344, 0x8708a3d2, 0x1e01f268, 0x6906c2fe, 0xf762575d, 0x806567cb, 0x196c3671, 0x6e6b06e7,
  0xfed41b76, 0x89d32be0, 0x10da7a5a, 0x67dd4acc, 0xf9b9df6f, 0x8ebeeff9, 0x17b7be43, 0x60b08ed5,
  0xd6d6a3e8, 0xa1d1937e, 0x38d8c2c4, 0x4fdff252, 0xd1bb67f1, 0xa6bc5767, 0x3fb506dd, 0x48b2364b,
  0xd80d2bda, 0xaf0a1b4c, 0x36034af6, 0x41047a60, 0xdf60efc3, 0xa867df55, 0x316e8eef, 0x4669be79,
  0xcb61b38c, 0xbc66831a, 0x256fd2a0, 0x5268e236, 0xcc0c7795, 0xbb0b4703, 0x220216b9, 0x5505262f,
  0xc5ba3bbe, 0xb2bd0b28, 0x2bb45a92, 0x5cb36a04, 0xc2d7ffa7, 0xb5d0cf31, 0x2cd99e8b, 0x5bdeae1d,
  0x9b64c2b0, 0xec63f226, 0x756aa39c, 0x026d930a, 0x9c0906a9, 0xeb0e363f, 0x72076785, 0x05005713,
  0x95bf4a82, 0xe2b87a14, 0x7bb12bae, 0x0cb61b38, 0x92d28e9b, 0xe5d5be0d, 0x7cdcefb7, 0x0bdbdf21,
  0x86d3d2d4, 0xf1d4e242, 0x68ddb3f8, 0x1fda836e, 0x81be16cd, 0xf6b9265b, 0x6fb077e1, 0x18b74777,
  0x88085ae6, 0xff0f6a70, 0x66063bca, 0x11010b5c, 0x8f659eff, 0xf862ae69, 0x616bffd3, 0x166ccf45,
  0xa00ae278, 0xd70dd2ee, 0x4e048354, 0x3903b3c2, 0xa7672661, 0xd06016f7, 0x4969474d, 0x3e6e77db,
  0xaed16a4a, 0xd9d65adc, 0x40df0b66, 0x37d83bf0, 0xa9bcae53, 0xdebb9ec5, 0x47b2cf7f, 0x30b5ffe9,
  0xbdbdf21c, 0xcabac28a, 0x53b39330, 0x24b4a3a6, 0xbad03605, 0xcdd70693, 0x54de5729, 0x23d967bf,
  0xb3667a2e, 0xc4614ab8, 0x5d681b02, 0x2a6f2b94, 0xb40bbe37, 0xc30c8ea1, 0x5a05df1b, 0x2d02ef8d,
]);

function crc32(buf) {
  let crc = -1;
  for (let x of buf) {
    crc = CRC_TABLE[(crc ^ x) & 0xff] ^ (crc >>> 8);
  }
  return (crc ^ -1) >>> 0;
}

module.exports = crc32;


/***/ }),

/***/ 3502:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

// This was adapted from https://github.com/andrewrk/node-fd-slicer by Andrew Kelley under the MIT License.
var fs = __nccwpck_require__(9896);
var util = __nccwpck_require__(9023);
var stream = __nccwpck_require__(2203);
var Readable = stream.Readable;
var PassThrough = stream.PassThrough;
var Pend = __nccwpck_require__(3313);
var EventEmitter = (__nccwpck_require__(4434).EventEmitter);

exports.BufferSlicer = BufferSlicer;
exports.FdSlicer = FdSlicer;

util.inherits(FdSlicer, EventEmitter);
function FdSlicer(fd) {
  EventEmitter.call(this);

  this.fd = fd;
  this.pend = new Pend();
  this.pend.max = 1;
  this.refCount = 0;
}

FdSlicer.prototype.read = function(buffer, offset, length, position, callback) {
  var self = this;
  self.pend.go(function(cb) {
    fs.read(self.fd, buffer, offset, length, position, function(err, bytesRead, buffer) {
      cb();
      callback(err, bytesRead, buffer);
    });
  });
};

FdSlicer.prototype.createReadStream = function(options) {
  return new ReadStream(this, options);
};

FdSlicer.prototype.ref = function() {
  this.refCount += 1;
};

FdSlicer.prototype.unref = function() {
  var self = this;
  self.refCount -= 1;
  if (self.refCount < 0) throw new Error("invalid unref");
  if (self.refCount > 0) return;

  fs.close(self.fd, onCloseDone);

  function onCloseDone(err) {
    if (err) {
      self.emit('error', err);
    } else {
      self.emit('close');
    }
  }
};

util.inherits(ReadStream, Readable);
function ReadStream(context, options) {
  options = options || {};
  Readable.call(this, options);

  this.context = context;
  this.context.ref();

  this.start = options.start || 0;
  this.endOffset = options.end;
  this.pos = this.start;
}

ReadStream.prototype._read = function(n) {
  var self = this;

  var toRead = Math.min(self._readableState.highWaterMark, n);
  if (self.endOffset != null) {
    toRead = Math.min(toRead, self.endOffset - self.pos);
  }
  if (toRead <= 0) {
    self.push(null);
    this._cleanup();
    return;
  }
  self.context.pend.go(function(cb) {
    var buffer = Buffer.allocUnsafe(toRead);
    fs.read(self.context.fd, buffer, 0, toRead, self.pos, function(err, bytesRead) {
      if (err) {
        self.destroy(err);
      } else if (bytesRead === 0) {
        self.push(null);
        self._cleanup();
      } else {
        self.pos += bytesRead;
        self.push(buffer.slice(0, bytesRead));
      }
      cb();
    });
  });
};

ReadStream.prototype._destroy = function(err, cb) {
  // Node 14+ calls this automatically at EOF.
  this._cleanup();
  cb(err);
};

ReadStream.prototype._cleanup = function() {
  if (this.context != null) {
    this.context.unref();
    this.context = null;
  }
};

util.inherits(BufferSlicer, EventEmitter);
function BufferSlicer(buffer) {
  EventEmitter.call(this);

  this.refCount = 0;
  this.buffer = buffer;
}

BufferSlicer.prototype.read = function(buffer, offset, length, position, callback) {
  if (!(0 <= offset && offset <= buffer.length)) throw new RangeError("offset outside buffer: 0 <= " + offset + " <= " + buffer.length);
  if (position < 0) throw new RangeError("position is negative: " + position);
  if (offset + length > buffer.length) {
    // The caller's buffer can't hold all the bytes they're trying to read.
    // Clamp the length instead of giving an error.
    // The callback will be informed of fewer than expected bytes written.
    length = buffer.length - offset;
  }
  if (position + length > this.buffer.length) {
    // Clamp any attempt to read past the end of the source buffer.
    length = this.buffer.length - position;
  }
  if (length <= 0) {
    // After any clamping, we're fully out of bounds or otherwise have nothing to do.
    // This isn't an error; it's just zero bytes written.
    setImmediate(function() {
      callback(null, 0);
    });
    return;
  }
  this.buffer.copy(buffer, offset, position, position + length);
  setImmediate(function() {
    callback(null, length);
  });
};

BufferSlicer.prototype.createReadStream = function(options) {
  options = options || {};
  var readStream = new PassThrough(options);
  readStream.start = options.start || 0;
  readStream.endOffset = options.end;
  // by the time this function returns, we'll be done.
  readStream.pos = readStream.endOffset || this.buffer.length;

  var entireSlice = this.buffer.slice(readStream.start, readStream.pos);
  // Cut the buffer into smaller slices for better memory usage when streaming into a zlib inflate stream.
  // See https://github.com/thejoshwolfe/yauzl/issues/87
  var maxChunkSize = 0x10000;
  var offset = 0;
  while (true) {
    var nextOffset = offset + maxChunkSize;
    if (nextOffset >= entireSlice.length) {
      // last chunk
      if (offset < entireSlice.length) {
        readStream.write(entireSlice.slice(offset, entireSlice.length));
      }
      break;
    }
    readStream.write(entireSlice.slice(offset, nextOffset));
    offset = nextOffset;
  }

  readStream.end();
  return readStream;
};

BufferSlicer.prototype.ref = function() {
  this.refCount += 1;
};

BufferSlicer.prototype.unref = function() {
  this.refCount -= 1;

  if (this.refCount < 0) {
    throw new Error("invalid unref");
  }
};


/***/ }),

/***/ 663:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

var __webpack_unused_export__;
var fs = __nccwpck_require__(9896);
var zlib = __nccwpck_require__(3106);
var fd_slicer = __nccwpck_require__(3502);
var util = __nccwpck_require__(9023);
var EventEmitter = (__nccwpck_require__(4434).EventEmitter);
var Transform = (__nccwpck_require__(2203).Transform);
var PassThrough = (__nccwpck_require__(2203).PassThrough);
var Writable = (__nccwpck_require__(2203).Writable);

// Node 20 added zlib.crc32.
const crc32 = typeof zlib.crc32 === "function" ? zlib.crc32 : __nccwpck_require__(4248);

__webpack_unused_export__ = open;
__webpack_unused_export__ = fromFd;
__webpack_unused_export__ = fromBuffer;
__webpack_unused_export__ = fromRandomAccessReader;
__webpack_unused_export__ = openPromise;
__webpack_unused_export__ = fromFdPromise;
__webpack_unused_export__ = fromBufferPromise;
exports.or = fromRandomAccessReaderPromise;

__webpack_unused_export__ = dosDateTimeToDate;
exports.ax = getFileNameLowLevel;
__webpack_unused_export__ = validateFileName;
__webpack_unused_export__ = parseExtraFields;
__webpack_unused_export__ = ZipFile;
__webpack_unused_export__ = Entry;
__webpack_unused_export__ = LocalFileHeader;
exports.lJ = RandomAccessReader;

function openPromise(path, options) {
  return new Promise((resolve, reject) => {
    open(path, {...options, lazyEntries: true}, function(err, zipfile) {
      if (err) return reject(err);
      resolve(zipfile);
    });
  });
}
function fromFdPromise(fd, options) {
  return new Promise((resolve, reject) => {
    fromFd(fd, {...options, lazyEntries: true}, function(err, zipfile) {
      if (err) return reject(err);
      resolve(zipfile);
    });
  });
}
function fromBufferPromise(buffer, options) {
  return new Promise((resolve, reject) => {
    fromBuffer(buffer, {...options, lazyEntries: true}, function(err, zipfile) {
      if (err) return reject(err);
      resolve(zipfile);
    });
  });
}
function fromRandomAccessReaderPromise(reader, totalSize, options) {
  return new Promise((resolve, reject) => {
    fromRandomAccessReader(reader, totalSize, {...options, lazyEntries: true}, function(err, zipfile) {
      if (err) return reject(err);
      resolve(zipfile);
    });
  });
}

function open(path, options, callback) {
  if (typeof options === "function") {
    callback = options;
    options = null;
  }
  if (options == null) options = {};
  if (options.autoClose == null) options.autoClose = true;
  if (options.lazyEntries == null) options.lazyEntries = false;
  if (options.decodeStrings == null) options.decodeStrings = true;
  if (options.validateEntrySizes == null) options.validateEntrySizes = true;
  if (options.strictFileNames == null) options.strictFileNames = false;
  if (callback == null) callback = defaultCallback;
  fs.open(path, "r", function(err, fd) {
    if (err) return callback(err);
    fromFd(fd, options, function(err, zipfile) {
      if (err) fs.close(fd, defaultCallback);
      callback(err, zipfile);
    });
  });
}

function fromFd(fd, options, callback) {
  if (typeof options === "function") {
    callback = options;
    options = null;
  }
  if (options == null) options = {};
  if (options.autoClose == null) options.autoClose = false;
  if (options.lazyEntries == null) options.lazyEntries = false;
  if (options.decodeStrings == null) options.decodeStrings = true;
  if (options.validateEntrySizes == null) options.validateEntrySizes = true;
  if (options.strictFileNames == null) options.strictFileNames = false;
  if (callback == null) callback = defaultCallback;
  fs.fstat(fd, function(err, stats) {
    if (err) return callback(err);
    var reader = new fd_slicer.FdSlicer(fd);
    fromRandomAccessReader(reader, stats.size, options, callback);
  });
}

function fromBuffer(buffer, options, callback) {
  if (typeof options === "function") {
    callback = options;
    options = null;
  }
  if (options == null) options = {};
  options.autoClose = false;
  if (options.lazyEntries == null) options.lazyEntries = false;
  if (options.decodeStrings == null) options.decodeStrings = true;
  if (options.validateEntrySizes == null) options.validateEntrySizes = true;
  if (options.strictFileNames == null) options.strictFileNames = false;
  var reader = new fd_slicer.BufferSlicer(buffer);
  fromRandomAccessReader(reader, buffer.length, options, callback);
}

function fromRandomAccessReader(reader, totalSize, options, callback) {
  if (typeof options === "function") {
    callback = options;
    options = null;
  }
  if (options == null) options = {};
  if (options.autoClose == null) options.autoClose = true;
  if (options.lazyEntries == null) options.lazyEntries = false;
  if (options.decodeStrings == null) options.decodeStrings = true;
  var decodeStrings = !!options.decodeStrings;
  if (options.validateEntrySizes == null) options.validateEntrySizes = true;
  if (options.strictFileNames == null) options.strictFileNames = false;
  if (callback == null) callback = defaultCallback;
  if (typeof totalSize !== "number") throw new Error("expected totalSize parameter to be a number");
  if (totalSize > Number.MAX_SAFE_INTEGER) {
    throw new Error("zip file too large. only file sizes up to 2^52 are supported due to JavaScript's Number type being an IEEE 754 double.");
  }

  // the matching unref() call is in zipfile.close()
  reader.ref();

  // eocdr means End of Central Directory Record.
  // search backwards for the eocdr signature.
  // the last field of the eocdr is a variable-length comment.
  // the comment size is encoded in a 2-byte field in the eocdr, which we can't find without trudging backwards through the comment to find it.
  // as a consequence of this design decision, it's possible to have ambiguous zip file metadata if a coherent eocdr was in the comment.
  // we search backwards for a eocdr signature, and hope that whoever made the zip file was smart enough to forbid the eocdr signature in the comment.
  var eocdrWithoutCommentSize = 22;
  var zip64EocdlSize = 20; // Zip64 end of central directory locator
  var maxCommentSize = 0xffff; // 2-byte size
  var bufferSize = Math.min(zip64EocdlSize + eocdrWithoutCommentSize + maxCommentSize, totalSize);
  var buffer = newBuffer(bufferSize);
  var bufferReadStart = totalSize - buffer.length;
  readAndAssertNoEof(reader, buffer, 0, bufferSize, bufferReadStart, function(err) {
    if (err) return callback(err);
    for (var i = bufferSize - eocdrWithoutCommentSize; i >= 0; i -= 1) {
      if (buffer.readUInt32LE(i) !== 0x06054b50) continue;
      // found eocdr
      var eocdrBuffer = buffer.subarray(i);

      // 0 - End of central directory signature = 0x06054b50
      // 4 - Number of this disk
      var diskNumber = eocdrBuffer.readUInt16LE(4);
      // 6 - Disk where central directory starts
      // 8 - Number of central directory records on this disk
      // 10 - Total number of central directory records
      var entryCount = eocdrBuffer.readUInt16LE(10);
      // 12 - Size of central directory (bytes)
      // 16 - Offset of start of central directory, relative to start of archive
      var centralDirectoryOffset = eocdrBuffer.readUInt32LE(16);
      // 20 - Comment length
      var commentLength = eocdrBuffer.readUInt16LE(20);
      var expectedCommentLength = eocdrBuffer.length - eocdrWithoutCommentSize;
      if (commentLength !== expectedCommentLength) {
        return callback(new Error("Invalid comment length. Expected: " + expectedCommentLength + ". Found: " + commentLength + ". Are there extra bytes at the end of the file? Or is the end of central dir signature `PK☺☻` in the comment?"));
      }
      // 22 - Comment
      // the encoding is always cp437.
      var comment = decodeStrings ? decodeBuffer(eocdrBuffer.subarray(22), false)
                                  : eocdrBuffer.subarray(22);

      // Look for a Zip64 end of central directory locator
      if (i - zip64EocdlSize >= 0 && buffer.readUInt32LE(i - zip64EocdlSize) === 0x07064b50) {
        // ZIP64 format
        var zip64EocdlBuffer = buffer.subarray(i - zip64EocdlSize, i - zip64EocdlSize + zip64EocdlSize);
        // 0 - zip64 end of central dir locator signature = 0x07064b50
        // 4 - number of the disk with the start of the zip64 end of central directory
        // 8 - relative offset of the zip64 end of central directory record
        var zip64EocdrOffset = readUInt64LE(zip64EocdlBuffer, 8);
        // 16 - total number of disks

        // ZIP64 end of central directory record
        var zip64EocdrBuffer = newBuffer(56);
        return readAndAssertNoEof(reader, zip64EocdrBuffer, 0, zip64EocdrBuffer.length, zip64EocdrOffset, function(err) {
          if (err) return callback(err);

          // 0 - zip64 end of central dir signature                           4 bytes  (0x06064b50)
          if (zip64EocdrBuffer.readUInt32LE(0) !== 0x06064b50) {
            return callback(new Error("invalid zip64 end of central directory record signature"));
          }
          // 4 - size of zip64 end of central directory record                8 bytes
          // 12 - version made by                                             2 bytes
          // 14 - version needed to extract                                   2 bytes
          // 16 - number of this disk                                         4 bytes
          diskNumber = zip64EocdrBuffer.readUInt32LE(16);
          if (diskNumber !== 0) {
            // Check this only after zip64 overrides. See #118.
            return callback(new Error("multi-disk zip files are not supported: found disk number: " + diskNumber));
          }
          // 20 - number of the disk with the start of the central directory  4 bytes
          // 24 - total number of entries in the central directory on this disk         8 bytes
          // 32 - total number of entries in the central directory            8 bytes
          entryCount = readUInt64LE(zip64EocdrBuffer, 32);
          // 40 - size of the central directory                               8 bytes
          // 48 - offset of start of central directory with respect to the starting disk number     8 bytes
          centralDirectoryOffset = readUInt64LE(zip64EocdrBuffer, 48);
          // 56 - zip64 extensible data sector                                (variable size)
          return callback(null, new ZipFile(reader, centralDirectoryOffset, totalSize, entryCount, comment, options.autoClose, options.lazyEntries, decodeStrings, options.validateEntrySizes, options.strictFileNames));
        });
      }

      // Not ZIP64 format
      if (diskNumber !== 0) {
        return callback(new Error("multi-disk zip files are not supported: found disk number: " + diskNumber));
      }
      return callback(null, new ZipFile(reader, centralDirectoryOffset, totalSize, entryCount, comment, options.autoClose, options.lazyEntries, decodeStrings, options.validateEntrySizes, options.strictFileNames));

    }

    // Not a zip file.
    callback(new Error("End of central directory record signature not found. Either not a zip file, or file is truncated."));
  });
}

util.inherits(ZipFile, EventEmitter);
function ZipFile(reader, centralDirectoryOffset, fileSize, entryCount, comment, autoClose, lazyEntries, decodeStrings, validateEntrySizes, strictFileNames) {
  var self = this;
  EventEmitter.call(self);
  self.reader = reader;
  // forward close events
  self.reader.on("error", function(err) {
    // error closing the fd
    emitError(self, err);
  });
  self.reader.once("close", function() {
    self.emit("close");
  });
  self.readEntryCursor = centralDirectoryOffset;
  self.fileSize = fileSize;
  self.entryCount = entryCount;
  self.comment = comment;
  self.entriesRead = 0;
  self.autoClose = !!autoClose;
  self.lazyEntries = !!lazyEntries;
  self.decodeStrings = !!decodeStrings;
  self.validateEntrySizes = !!validateEntrySizes;
  self.strictFileNames = !!strictFileNames;
  self.isOpen = true;
  self.emittedError = false;
  self.hasEachEntryBeenCalled = false;

  if (!self.lazyEntries) self._readEntry();
}
ZipFile.prototype.close = function() {
  if (!this.isOpen) return;
  this.isOpen = false;
  this.reader.unref();
};

function emitErrorAndAutoClose(self, err) {
  if (self.autoClose) self.close();
  emitError(self, err);
}
function emitError(self, err) {
  if (self.emittedError) return;
  self.emittedError = true;
  self.emit("error", err);
}

ZipFile.prototype.readEntry = function() {
  if (!this.lazyEntries) throw new Error("readEntry() called without lazyEntries:true");
  this._readEntry();
};
ZipFile.prototype._readEntry = function() {
  var self = this;
  if (self.entryCount === self.entriesRead) {
    // done with metadata
    setImmediate(function() {
      if (self.autoClose) self.close();
      if (self.emittedError) return;
      self.emit("end");
    });
    return;
  }
  if (self.emittedError) return;
  var buffer = newBuffer(46);
  readAndAssertNoEof(self.reader, buffer, 0, buffer.length, self.readEntryCursor, function(err) {
    if (err) return emitErrorAndAutoClose(self, err);
    if (self.emittedError) return;
    var entry = new Entry();
    // 0 - Central directory file header signature
    var signature = buffer.readUInt32LE(0);
    if (signature !== 0x02014b50) return emitErrorAndAutoClose(self, new Error("invalid central directory file header signature: 0x" + signature.toString(16)));
    // 4 - Version made by
    entry.versionMadeBy = buffer.readUInt16LE(4);
    // 6 - Version needed to extract (minimum)
    entry.versionNeededToExtract = buffer.readUInt16LE(6);
    // 8 - General purpose bit flag
    entry.generalPurposeBitFlag = buffer.readUInt16LE(8);
    // 10 - Compression method
    entry.compressionMethod = buffer.readUInt16LE(10);
    // 12 - File last modification time
    entry.lastModFileTime = buffer.readUInt16LE(12);
    // 14 - File last modification date
    entry.lastModFileDate = buffer.readUInt16LE(14);
    // 16 - CRC-32
    entry.crc32 = buffer.readUInt32LE(16);
    // 20 - Compressed size
    entry.compressedSize = buffer.readUInt32LE(20);
    // 24 - Uncompressed size
    entry.uncompressedSize = buffer.readUInt32LE(24);
    // 28 - File name length (n)
    entry.fileNameLength = buffer.readUInt16LE(28);
    // 30 - Extra field length (m)
    entry.extraFieldLength = buffer.readUInt16LE(30);
    // 32 - File comment length (k)
    entry.fileCommentLength = buffer.readUInt16LE(32);
    // 34 - Disk number where file starts
    // 36 - Internal file attributes
    entry.internalFileAttributes = buffer.readUInt16LE(36);
    // 38 - External file attributes
    entry.externalFileAttributes = buffer.readUInt32LE(38);
    // 42 - Relative offset of local file header
    entry.relativeOffsetOfLocalHeader = buffer.readUInt32LE(42);

    if (entry.generalPurposeBitFlag & 0x40) return emitErrorAndAutoClose(self, new Error("strong encryption is not supported"));

    self.readEntryCursor += 46;

    buffer = newBuffer(entry.fileNameLength + entry.extraFieldLength + entry.fileCommentLength);
    readAndAssertNoEof(self.reader, buffer, 0, buffer.length, self.readEntryCursor, function(err) {
      if (err) return emitErrorAndAutoClose(self, err);
      if (self.emittedError) return;
      // 46 - File name
      entry.fileNameRaw = buffer.subarray(0, entry.fileNameLength);
      // 46+n - Extra field
      var fileCommentStart = entry.fileNameLength + entry.extraFieldLength;
      entry.extraFieldRaw = buffer.subarray(entry.fileNameLength, fileCommentStart);
      // 46+n+m - File comment
      entry.fileCommentRaw = buffer.subarray(fileCommentStart, fileCommentStart + entry.fileCommentLength);

      // Parse the extra fields, which we need for processing other fields.
      try {
        entry.extraFields = parseExtraFields(entry.extraFieldRaw);
      } catch (err) {
        return emitErrorAndAutoClose(self, err);
      }

      // Interpret strings according to bit flags, extra fields, and options.
      if (self.decodeStrings) {
        var isUtf8 = (entry.generalPurposeBitFlag & 0x800) !== 0;
        entry.fileComment = decodeBuffer(entry.fileCommentRaw, isUtf8);
        entry.fileName = getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, self.strictFileNames);
        var errorMessage = validateFileName(entry.fileName);
        if (errorMessage != null) return emitErrorAndAutoClose(self, new Error(errorMessage));
      } else {
        entry.fileComment = entry.fileCommentRaw;
        entry.fileName = entry.fileNameRaw;
      }
      // Maintain API compatibility. See https://github.com/thejoshwolfe/yauzl/issues/47
      entry.comment = entry.fileComment;

      self.readEntryCursor += buffer.length;
      self.entriesRead += 1;

      // Check for the Zip64 Extended Information Extra Field.
      for (var i = 0; i < entry.extraFields.length; i++) {
        var extraField = entry.extraFields[i];
        if (extraField.id !== 0x0001) continue;
        // Found it.

        var zip64EiefBuffer = extraField.data;
        var index = 0;
        // 0 - Original Size          8 bytes
        if (entry.uncompressedSize === 0xffffffff) {
          if (index + 8 > zip64EiefBuffer.length) {
            return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include uncompressed size"));
          }
          entry.uncompressedSize = readUInt64LE(zip64EiefBuffer, index);
          index += 8;
        }
        // 8 - Compressed Size        8 bytes
        if (entry.compressedSize === 0xffffffff) {
          if (index + 8 > zip64EiefBuffer.length) {
            return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include compressed size"));
          }
          entry.compressedSize = readUInt64LE(zip64EiefBuffer, index);
          index += 8;
        }
        // 16 - Relative Header Offset 8 bytes
        if (entry.relativeOffsetOfLocalHeader === 0xffffffff) {
          if (index + 8 > zip64EiefBuffer.length) {
            return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include relative header offset"));
          }
          entry.relativeOffsetOfLocalHeader = readUInt64LE(zip64EiefBuffer, index);
          index += 8;
        }
        // 24 - Disk Start Number      4 bytes

        break;
      }

      // validate file size
      if (self.validateEntrySizes && entry.compressionMethod === 0) {
        var expectedCompressedSize = entry.uncompressedSize;
        if (entry.isEncrypted()) {
          // traditional encryption prefixes the file data with a header
          expectedCompressedSize += 12;
        }
        if (entry.compressedSize !== expectedCompressedSize) {
          var msg = "compressed/uncompressed size mismatch for stored file: " + entry.compressedSize + " != " + entry.uncompressedSize;
          return emitErrorAndAutoClose(self, new Error(msg));
        }
      }

      self.emit("entry", entry);

      if (!self.lazyEntries) self._readEntry();
    });
  });
};

ZipFile.prototype.eachEntry = function() {
  const self = this;
  if (!self.lazyEntries) throw new Error("eachEntry() requires lazyEntries: true");
  if (self.hasEachEntryBeenCalled) throw new Error("eachEntry() must only be called once per ZipFile");
  self.hasEachEntryBeenCalled = true;

  let pendingResolveReject = null;
  self.on("entry", onEntry);
  self.on("end", onEnd);
  self.on("error", onError);
  function cleanup() {
    self.removeListener("entry", onEntry);
    self.removeListener("end", onEnd);
    self.removeListener("error", onError);
    if (self.autoClose) self.close();
  }

  function onEntry(entry) {
    let {resolve} = pendingResolveReject;
    pendingResolveReject = null;
    resolve({value: entry});
  }
  function onEnd() {
    let {resolve} = pendingResolveReject;
    pendingResolveReject = null;
    cleanup();
    resolve({done: true});
  }
  function onError(err) {
    let {reject} = pendingResolveReject;
    pendingResolveReject = null;
    cleanup();
    reject(err);
  }

  return {
    [Symbol.asyncIterator]() {
      // Called once by `for await...of`.
      return this;
    },
    next() {
      // Called on each iteration in a `for await...of`.
      const promise = new Promise((resolve, reject) => {
        if (pendingResolveReject != null) throw new Error("next() called before previous Promise was resolved.");
        pendingResolveReject = {resolve, reject};
      });
      self.readEntry();
      return promise;
    },
    return(value) {
      // Called when breaking, returning, throwing out of a `for await...of`.
      cleanup();
      return Promise.resolve({done: true, value});
    },
    throw(value) {
      // Almost never called. Something about `yield*` maybe?
      cleanup();
      return Promise.reject(value);
    },
  };
};

ZipFile.prototype.openReadStream = function(entry, options, callback) {
  var self = this;
  // parameter validation
  var relativeStart = 0;
  var relativeEnd = entry.compressedSize;
  if (callback == null) {
    callback = options;
    options = null;
  }
  if (options == null) {
    options = {};
  } else {
    if (options.decodeFileData === false) {
      // new, simple option
      if (options.decrypt != null) {
        throw new Error("cannot use options.decrypt when options.decodeFileData === false");
      }
      if (options.decompress != null) {
        throw new Error("cannot use options.decompress when options.decodeFileData === false");
      }
      // start and end are allowed
    } else {
      // old, complicated options
      if (options.decrypt != null) {
        if (!entry.isEncrypted()) {
          throw new Error("options.decrypt can only be specified for encrypted entries. See also option decodeFileData.");
        }
        if (options.decrypt !== false) throw new Error("invalid options.decrypt value: " + options.decrypt);
        if (entry.isCompressed()) {
          if (options.decompress !== false) throw new Error("entry is encrypted and compressed, and options.decompress !== false. See also option decodeFileData.");
        }
      }
      if (options.decompress != null) {
        if (!entry.isCompressed()) {
          throw new Error("options.decompress can only be specified for compressed entries. See also option decodeFileData.");
        }
        if (!(options.decompress === false || options.decompress === true)) {
          throw new Error("invalid options.decompress value: " + options.decompress);
        }
        decompress = options.decompress;
      }
    }
    if (options.start != null) {
      relativeStart = options.start;
      if (relativeStart < 0) throw new Error("options.start < 0");
      if (relativeStart > entry.compressedSize) throw new Error("options.start > entry.compressedSize");
    }
    if (options.end != null) {
      relativeEnd = options.end;
      if (relativeEnd < 0) throw new Error("options.end < 0");
      if (relativeEnd > entry.compressedSize) throw new Error("options.end > entry.compressedSize");
      if (relativeEnd < relativeStart) throw new Error("options.end < options.start");
    }
  }
  var rawMode = (
    options.decodeFileData === false || // Explicitly requested raw.
    (
      (entry.compressionMethod === 0 || // Naturally without compression.
        (entry.compressionMethod === 8 && options.decompress === false) // Deprecated compression bypass option.
      ) &&
      (!entry.isEncrypted() || // Naturally without encryption.
        options.decrypt === false // Deprecated encryption bypass option.
      )
    )
  );
  if (options.start != null || options.end != null) {
    // Ensure slicing deals with raw data.
    if (!rawMode) throw new Error("start/end range require options.decodeFileData === false for non-trivial encoded entries.");
  }

  // any further errors can either be caused by the zipfile,
  // or were introduced in a minor version of yauzl,
  // so should be passed to the client rather than thrown.
  if (!self.isOpen) return callback(new Error("closed"));
  if (entry.isEncrypted() && !rawMode) {
    if (options.decrypt !== false) return callback(new Error("entry is encrypted, and options.decodeFileData !== false"));
  }
  var decompress;
  if (rawMode) {
    decompress = false;
  } else if (entry.compressionMethod === 8) {
    // 8 - The file is Deflated
    decompress = options.decodeFileData !== true;
  } else {
    return callback(new Error("unsupported compression method: " + entry.compressionMethod));
  }

  self.readLocalFileHeader(entry, {minimal: true}, function(err, localFileHeader) {
    if (err) return callback(err);
    self.openReadStreamLowLevel(
      localFileHeader.fileDataStart, entry.compressedSize,
      relativeStart, relativeEnd,
      decompress, entry.uncompressedSize,
      callback);
  });
};

ZipFile.prototype.openReadStreamLowLevel = function(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize, callback) {
  var self = this;

  var fileDataEnd = fileDataStart + compressedSize;
  var readStream = self.reader.createReadStream({
    start: fileDataStart + relativeStart,
    end: fileDataStart + relativeEnd,
  });
  var endpointStream = readStream;
  if (decompress) {
    var destroyed = false;
    var inflateFilter = zlib.createInflateRaw();
    readStream.on("error", function(err) {
      // setImmediate here because errors can be emitted during the first call to pipe()
      setImmediate(function() {
        if (!destroyed) inflateFilter.emit("error", err);
      });
    });
    readStream.pipe(inflateFilter);

    if (self.validateEntrySizes) {
      endpointStream = new AssertByteCountStream(uncompressedSize);
      inflateFilter.on("error", function(err) {
        // forward zlib errors to the client-visible stream
        setImmediate(function() {
          if (!destroyed) endpointStream.emit("error", err);
        });
      });
      inflateFilter.pipe(endpointStream);
    } else {
      // the zlib filter is the client-visible stream
      endpointStream = inflateFilter;
    }
    // this is part of yauzl's API, so implement this function on the client-visible stream
    installDestroyFn(endpointStream, function() {
      destroyed = true;
      if (inflateFilter !== endpointStream) inflateFilter.unpipe(endpointStream);
      readStream.unpipe(inflateFilter);
      // TODO: the inflateFilter may cause a memory leak. see Issue #27.
      readStream.destroy();
    });
  }
  callback(null, endpointStream);
};

ZipFile.prototype.readLocalFileHeader = function(entry, options, callback) {
  var self = this;
  if (callback == null) {
    callback = options;
    options = null;
  }
  if (options == null) options = {};

  self.reader.ref();
  var buffer = newBuffer(30);
  readAndAssertNoEof(self.reader, buffer, 0, buffer.length, entry.relativeOffsetOfLocalHeader, function(err) {
    try {
      if (err) return callback(err);
      // 0 - Local file header signature = 0x04034b50
      var signature = buffer.readUInt32LE(0);
      if (signature !== 0x04034b50) {
        return callback(new Error("invalid local file header signature: 0x" + signature.toString(16)));
      }

      var fileNameLength = buffer.readUInt16LE(26);
      var extraFieldLength = buffer.readUInt16LE(28);
      var fileDataStart = entry.relativeOffsetOfLocalHeader + 30 + fileNameLength + extraFieldLength;
      // We now have enough information to do this bounds check.
      if (fileDataStart + entry.compressedSize > self.fileSize) {
        return callback(new Error("file data overflows file bounds: " +
            fileDataStart + " + " + entry.compressedSize + " > " + self.fileSize));
      }

      if (options.minimal) {
        return callback(null, {fileDataStart: fileDataStart});
      }

      var localFileHeader = new LocalFileHeader();
      localFileHeader.fileDataStart = fileDataStart;

      // 4 - Version needed to extract (minimum)
      localFileHeader.versionNeededToExtract = buffer.readUInt16LE(4);
      // 6 - General purpose bit flag
      localFileHeader.generalPurposeBitFlag = buffer.readUInt16LE(6);
      // 8 - Compression method
      localFileHeader.compressionMethod = buffer.readUInt16LE(8);
      // 10 - File last modification time
      localFileHeader.lastModFileTime = buffer.readUInt16LE(10);
      // 12 - File last modification date
      localFileHeader.lastModFileDate = buffer.readUInt16LE(12);
      // 14 - CRC-32
      localFileHeader.crc32 = buffer.readUInt32LE(14);
      // 18 - Compressed size
      localFileHeader.compressedSize = buffer.readUInt32LE(18);
      // 22 - Uncompressed size
      localFileHeader.uncompressedSize = buffer.readUInt32LE(22);
      // 26 - File name length (n)
      localFileHeader.fileNameLength = fileNameLength;
      // 28 - Extra field length (m)
      localFileHeader.extraFieldLength = extraFieldLength;
      // 30 - File name
      // 30+n - Extra field

      buffer = newBuffer(fileNameLength + extraFieldLength);
      self.reader.ref();
      readAndAssertNoEof(self.reader, buffer, 0, buffer.length, entry.relativeOffsetOfLocalHeader + 30, function(err) {
        try {
          if (err) return callback(err);
          localFileHeader.fileName = buffer.subarray(0, fileNameLength);
          localFileHeader.extraField = buffer.subarray(fileNameLength);
          return callback(null, localFileHeader);
        } finally {
          self.reader.unref();
        }
      });
    } finally {
      self.reader.unref();
    }
  });
};

ZipFile.prototype.openReadStreamPromise = function(entry, options) {
  return new Promise((resolve, reject) => {
    this.openReadStream(entry, options, function(err, readStream) {
      if (err) return reject(err);
      resolve(readStream);
    });
  });
};
ZipFile.prototype.openReadStreamLowLevelPromise = function(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize) {
  return new Promise((resolve, reject) => {
    this.openReadStream(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize, function(err, readStream) {
      if (err) return reject(err);
      resolve(readStream);
    });
  });
};
ZipFile.prototype.readLocalFileHeaderPromise = function(entry, options) {
  return new Promise((resolve, reject) => {
    this.readLocalFileHeader(entry, options, function(err, localFileHeader) {
      if (err) return reject(err);
      resolve(localFileHeader);
    });
  });
};

function Entry() {
}
Entry.prototype.getLastModDate = function(options) {
  if (options == null) options = {};

  if (!options.forceDosFormat) {
    // Check extended fields.
    for (var i = 0; i < this.extraFields.length; i++) {
      var extraField = this.extraFields[i];
      if (extraField.id === 0x5455) {
        // Info-ZIP "universal timestamp" extended field (`0x5455` aka `"UT"`).
        // See the Info-ZIP source code unix/unix.c:set_extra_field() and zipfile.c:ef_scan_ut_time().
        var data = extraField.data;
        if (data.length < 5) continue; // Too short.
        // The flags define which of the three fields are present: mtime, atime, ctime.
        // We only care about mtime.
        // Also, ctime is never included in practice.
        // And also, atime is only included in the local file header for some reason
        // despite the flags lying about its inclusion in the central header.
        var flags = data[0];
        var HAS_MTIME = 1;
        if (!(flags & HAS_MTIME)) continue; // This will realistically never happen.
        // Although the positions of all of the fields shift around depending on the presence of other fields,
        // mtime is always first if present, and that's the only one we care about.
        var posixTimestamp = data.readInt32LE(1);
        return new Date(posixTimestamp * 1000);
      } else if (extraField.id === 0x000a) {
        var data = extraField.data;
        if (data.length !== 32) continue; // The length is always the same.
        // 4 bytes reserved
        // 2 bytes Tag
        if (data.readUInt16LE(4) !== 1) continue; // Tag1 is actually the only defined Tag.
        // 2 bytes Size
        if (data.readUInt16LE(6) !== 24) continue; // Size is always 24.
        // 8 bytes Mtime
        var hundredNanoSecondsSince1601 = data.readUInt32LE(8) + 4294967296 * data.readInt32LE(12);
        // Convert from NTFS to POSIX milliseconds.
        // The big number below is the milliseconds between year 1601 and year 1970
        // (i.e. the negative POSIX timestamp of 1601-01-01 00:00:00Z)
        var millisecondsSince1970 = hundredNanoSecondsSince1601 / 10000 - 11644473600000;
        // Note on numeric precision: JavaScript Number objects lose precision above Number.MAX_SAFE_INTEGER,
        // and NTFS timestamps are typically much bigger than that limit.
        // (MAX_SAFE_INTEGER would represent 1629-07-17T23:58:45.475Z.)
        // However, we're losing precision in the conversion from 100nanosecond units to millisecond units anyway,
        // and the time at which we also lose 1-millisecond precision is year 275760, the JavaScript Date limit (by design).
        // Up through the year 2057, this conversion only drops 4 bits of precision,
        // which is well under the 13-14 bits ratio between the milliseconds and 100nanoseconds.
        return new Date(millisecondsSince1970);
      }
    }
  }

  // Fallback to non-extended encoding.
  return dosDateTimeToDate(this.lastModFileDate, this.lastModFileTime, options.timezone);
};

Entry.prototype.canDecodeFileData = function() {
  return (
    !this.isEncrypted() &&
    (this.compressionMethod === 0 || this.compressionMethod === 8)
  );
};
Entry.prototype.isEncrypted = function() {
  return (this.generalPurposeBitFlag & 0x1) !== 0;
};
Entry.prototype.isCompressed = function() {
  return this.compressionMethod === 8;
};

function LocalFileHeader() {
}

function dosDateTimeToDate(date, time, timezone) {
  var day = date & 0x1f; // 1-31
  var month = (date >> 5 & 0xf) - 1; // 1-12, 0-11
  var year = (date >> 9 & 0x7f) + 1980; // 0-128, 1980-2108

  var millisecond = 0;
  var second = (time & 0x1f) * 2; // 0-29, 0-58 (even numbers)
  var minute = time >> 5 & 0x3f; // 0-59
  var hour = time >> 11 & 0x1f; // 0-23

  if (timezone == null || timezone === "local") {
    return new Date(year, month, day, hour, minute, second, millisecond);
  } else if (timezone === "UTC") {
    return new Date(Date.UTC(year, month, day, hour, minute, second, millisecond));
  } else {
    throw new Error("unrecognized options.timezone: " + options.timezone);
  }
}

function getFileNameLowLevel(generalPurposeBitFlag, fileNameBuffer, extraFields, strictFileNames) {
  var fileName = null;

  // check for Info-ZIP Unicode Path Extra Field (0x7075)
  // see https://github.com/thejoshwolfe/yauzl/issues/33
  for (var i = 0; i < extraFields.length; i++) {
    var extraField = extraFields[i];
    if (extraField.id === 0x7075) {
      if (extraField.data.length < 6) {
        // too short to be meaningful
        continue;
      }
      // Version       1 byte      version of this extra field, currently 1
      if (extraField.data.readUInt8(0) !== 1) {
        // > Changes may not be backward compatible so this extra
        // > field should not be used if the version is not recognized.
        continue;
      }
      // NameCRC32     4 bytes     File Name Field CRC32 Checksum
      var oldNameCrc32 = extraField.data.readUInt32LE(1);
      if (crc32(fileNameBuffer) !== oldNameCrc32) {
        // > If the CRC check fails, this UTF-8 Path Extra Field should be
        // > ignored and the File Name field in the header should be used instead.
        continue;
      }
      // UnicodeName   Variable    UTF-8 version of the entry File Name
      fileName = decodeBuffer(extraField.data.subarray(5), true);
      break;
    }
  }

  if (fileName == null) {
    // The typical case.
    var isUtf8 = (generalPurposeBitFlag & 0x800) !== 0;
    fileName = decodeBuffer(fileNameBuffer, isUtf8);
  }

  if (!strictFileNames) {
    // Allow backslash.
    fileName = fileName.replace(/\\/g, "/");
  }
  return fileName;
}

function validateFileName(fileName) {
  if (fileName.indexOf("\\") !== -1) {
    return "invalid characters in fileName: " + fileName;
  }
  if (/^[a-zA-Z]:/.test(fileName) || /^\//.test(fileName)) {
    return "absolute path: " + fileName;
  }
  if (fileName.split("/").indexOf("..") !== -1) {
    return "invalid relative path: " + fileName;
  }
  // all good
  return null;
}

function parseExtraFields(extraFieldBuffer) {
  var extraFields = [];
  var i = 0;
  while (i < extraFieldBuffer.length - 3) {
    var headerId = extraFieldBuffer.readUInt16LE(i + 0);
    var dataSize = extraFieldBuffer.readUInt16LE(i + 2);
    var dataStart = i + 4;
    var dataEnd = dataStart + dataSize;
    if (dataEnd > extraFieldBuffer.length) throw new Error("extra field length exceeds extra field buffer size");
    var dataBuffer = extraFieldBuffer.subarray(dataStart, dataEnd);
    extraFields.push({
      id: headerId,
      data: dataBuffer,
    });
    i = dataEnd;
  }
  return extraFields;
}

function readAndAssertNoEof(reader, buffer, offset, length, position, callback) {
  if (length === 0) {
    // fs.read will throw an out-of-bounds error if you try to read 0 bytes from a 0 byte file
    return setImmediate(function() { callback(null, newBuffer(0)); });
  }
  reader.read(buffer, offset, length, position, function(err, bytesRead) {
    if (err) return callback(err);
    if (bytesRead < length) {
      return callback(new Error("unexpected EOF"));
    }
    callback();
  });
}

util.inherits(AssertByteCountStream, Transform);
function AssertByteCountStream(byteCount) {
  Transform.call(this);
  this.actualByteCount = 0;
  this.expectedByteCount = byteCount;
}
AssertByteCountStream.prototype._transform = function(chunk, encoding, cb) {
  this.actualByteCount += chunk.length;
  if (this.actualByteCount > this.expectedByteCount) {
    var msg = "too many bytes in the stream. expected " + this.expectedByteCount + ". got at least " + this.actualByteCount;
    return cb(new Error(msg));
  }
  cb(null, chunk);
};
AssertByteCountStream.prototype._flush = function(cb) {
  if (this.actualByteCount < this.expectedByteCount) {
    var msg = "not enough bytes in the stream. expected " + this.expectedByteCount + ". got only " + this.actualByteCount;
    return cb(new Error(msg));
  }
  cb();
};

util.inherits(RandomAccessReader, EventEmitter);
function RandomAccessReader() {
  EventEmitter.call(this);
  this.refCount = 0;
}
RandomAccessReader.prototype.ref = function() {
  this.refCount += 1;
};
RandomAccessReader.prototype.unref = function() {
  var self = this;
  self.refCount -= 1;

  if (self.refCount > 0) return;
  if (self.refCount < 0) throw new Error("invalid unref");

  self.close(onCloseDone);

  function onCloseDone(err) {
    if (err) return self.emit('error', err);
    self.emit('close');
  }
};
RandomAccessReader.prototype.createReadStream = function(options) {
  if (options == null) options = {};
  var start = options.start;
  var end = options.end;
  if (start === end) {
    var emptyStream = new PassThrough();
    setImmediate(function() {
      emptyStream.end();
    });
    return emptyStream;
  }
  var stream = this._readStreamForRange(start, end);

  var destroyed = false;
  var refUnrefFilter = new RefUnrefFilter(this);
  stream.on("error", function(err) {
    setImmediate(function() {
      if (!destroyed) refUnrefFilter.emit("error", err);
    });
  });
  installDestroyFn(refUnrefFilter, function() {
    stream.unpipe(refUnrefFilter);
    refUnrefFilter.unref();
    stream.destroy();
  });

  var byteCounter = new AssertByteCountStream(end - start);
  refUnrefFilter.on("error", function(err) {
    setImmediate(function() {
      if (!destroyed) byteCounter.emit("error", err);
    });
  });
  installDestroyFn(byteCounter, function() {
    destroyed = true;
    refUnrefFilter.unpipe(byteCounter);
    refUnrefFilter.destroy();
  });

  return stream.pipe(refUnrefFilter).pipe(byteCounter);
};
RandomAccessReader.prototype._readStreamForRange = function(start, end) {
  throw new Error("not implemented");
};
RandomAccessReader.prototype.read = function(buffer, offset, length, position, callback) {
  var readStream = this.createReadStream({start: position, end: position + length});
  var writeStream = new Writable();
  var written = 0;
  writeStream._write = function(chunk, encoding, cb) {
    chunk.copy(buffer, offset + written, 0, chunk.length);
    written += chunk.length;
    cb();
  };
  writeStream.on("finish", callback);
  readStream.on("error", function(error) {
    callback(error);
  });
  readStream.pipe(writeStream);
};
RandomAccessReader.prototype.close = function(callback) {
  setImmediate(callback);
};

util.inherits(RefUnrefFilter, PassThrough);
function RefUnrefFilter(context) {
  PassThrough.call(this);
  this.context = context;
  this.context.ref();
  this.unreffedYet = false;
}
RefUnrefFilter.prototype._flush = function(cb) {
  this.unref();
  cb();
};
RefUnrefFilter.prototype.unref = function(cb) {
  if (this.unreffedYet) return;
  this.unreffedYet = true;
  this.context.unref();
};

var cp437 = '\u0000☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼ !"#$%&\'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ';
function decodeBuffer(buffer, isUtf8) {
  if (isUtf8) {
    return buffer.toString("utf8");
  } else {
    var result = "";
    for (var i = 0; i < buffer.length; i++) {
      result += cp437[buffer[i]];
    }
    return result;
  }
}

function readUInt64LE(buffer, offset) {
  // There is no native function for this, because we can't actually store 64-bit integers precisely.
  // after 53 bits, JavaScript's Number type (IEEE 754 double) can't store individual integers anymore.
  // but since 53 bits is a whole lot more than 32 bits, we do our best anyway.
  // As of 2020, Node has added support for BigInt, which obviates this whole function,
  // but yauzl hasn't been updated to depend on BigInt (yet?).
  var lower32 = buffer.readUInt32LE(offset);
  var upper32 = buffer.readUInt32LE(offset + 4);
  // we can't use bitshifting here, because JavaScript bitshifting only works on 32-bit integers.
  return upper32 * 0x100000000 + lower32;
  // as long as we're bounds checking the result of this function against the total file size,
  // we'll catch any overflow errors, because we already made sure the total file size was within reason.
}

// Node 10 deprecated new Buffer().
var newBuffer;
if (typeof Buffer.allocUnsafe === "function") {
  newBuffer = function(len) {
    return Buffer.allocUnsafe(len);
  };
} else {
  newBuffer = function(len) {
    return new Buffer(len);
  };
}

// Node 8 introduced a proper destroy() implementation on writable streams.
function installDestroyFn(stream, fn) {
  if (typeof stream.destroy === "function") {
    // New API.
    stream._destroy = function(err, cb) {
      fn();
      if (cb != null) cb(err);
    };
  } else {
    // Old API.
    stream.destroy = fn;
  }
}

function defaultCallback(err) {
  if (err) throw err;
}


/***/ }),

/***/ 486:
/***/ ((module, __unused_webpack___webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9501);

process.exitCode = await (0,_main_js__WEBPACK_IMPORTED_MODULE_0__/* .main */ .i)(process.argv.slice(2));

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 9501:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  i: () => (/* binding */ main)
});

;// CONCATENATED MODULE: external "node:tty"
const external_node_tty_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tty");
;// CONCATENATED MODULE: ./package.json
const package_namespaceObject = {"rE":"1.0.0"};
;// CONCATENATED MODULE: external "node:crypto"
const external_node_crypto_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");
;// CONCATENATED MODULE: ./src/rules/causes.ts
/** The stable vocabulary that workflows branch on. Ids are added, never renamed or removed. */
const CAUSE_IDS = (/* unused pure expression or super */ null && ([
    'auth.teardown-loop',
    'auth.unauthorized',
    'auth.forbidden',
    'k8s.failed-scheduling',
    'k8s.image-pull',
    'k8s.failed-mount',
    'k8s.probe-failed',
    'k8s.evicted',
    'k8s.crash-loop',
    'k8s.admission',
    'tls.init-failure',
    'tls.verification',
    'network.dns',
    'network.connection',
    'network.rate-limit',
    'network.server-error',
    'resource.memory',
    'resource.disk',
    'resource.port-in-use',
    'runner.timeout',
    'runner.lost',
    'dependency.resolution',
    'dependency.audit',
    'build.compile',
    'build.lint',
    'test.failure',
    'process.crash',
    'config.missing',
    'unknown',
]));
/**
 * Deepest first. Where one error shows several causes, the deepest wins: a DNS failure over the download it broke.
 * What a kubelet could not pull, mount or keep stays a Kubernetes matter whatever lay beneath.
 */
const BY_DEPTH = [
    'auth.teardown-loop',
    'k8s.failed-scheduling',
    'k8s.evicted',
    'k8s.image-pull',
    'k8s.failed-mount',
    'k8s.probe-failed',
    'resource.disk',
    'resource.memory',
    'resource.port-in-use',
    'runner.lost',
    'network.rate-limit',
    'tls.init-failure',
    'tls.verification',
    'network.dns',
    'k8s.admission',
    'auth.unauthorized',
    'auth.forbidden',
    'network.server-error',
    'network.connection',
    'dependency.audit',
    'dependency.resolution',
    'runner.timeout',
    'build.compile',
    'build.lint',
    'config.missing',
    'k8s.crash-loop',
    'process.crash',
    'test.failure',
    'unknown',
];
function depthOf(cause) {
    return BY_DEPTH.length - BY_DEPTH.indexOf(cause);
}

;// CONCATENATED MODULE: ./src/records/record.ts
/** How many records on each side of the visited one stay readable. */
const REACH = { behind: 300, ahead: 600 };
/** Up to `limit` records after `record`, without those that other streams interleaved. */
function following(record, limit = REACH.ahead) {
    return walk(record, limit, (from) => from.next());
}
/** Up to `limit` records before `record`, nearest first, without those that other streams interleaved. */
function preceding(record, limit = REACH.behind) {
    return walk(record, limit, (from) => from.previous());
}
function* walk(origin, limit, step) {
    let record = step(origin);
    for (let left = limit; record && left > 0; record = step(record), left--) {
        if (record.stream === origin.stream || record.stream === '' || origin.stream === '')
            yield record;
    }
}
/** The last record of the run after `record` for which `belongs` holds; blank records at its end are left out. */
function lastOfRun(record, belongs, limit) {
    let last = record;
    for (const next of following(record, limit)) {
        if (!belongs(next))
            break;
        if (next.text !== '')
            last = next;
    }
    return last;
}
function findAmong(records, pattern) {
    for (const record of records)
        if (pattern.test(record.text))
            return record;
    return undefined;
}
function indentOf(text) {
    return text.length - text.trimStart().length;
}

;// CONCATENATED MODULE: ./src/records/excerpt.ts

const KEPT = { before: 12, after: 24, characters: 4000 };
function excerptOf(key, first = key, last = key) {
    const before = textsOf(preceding(key, Math.min(KEPT.before, key.index - first.index))).reverse();
    const after = textsOf(following(key, Math.min(KEPT.after, last.index - key.index)));
    return {
        index: key.index,
        line: key.line,
        column: key.column,
        timestamp: key.timestamp,
        startLine: Math.min(first.line, key.line),
        endLine: Math.max(last.line, key.line),
        lines: [...before, key.text, ...after],
        keyIndex: before.length,
    };
}
function keyText(excerpt) {
    return excerpt.lines[excerpt.keyIndex] ?? '';
}
// Lines are kept whole or not at all: a secret cut in two would slip past redaction.
function textsOf(records) {
    const texts = [];
    let characters = 0;
    for (const { text } of records) {
        characters += text.length;
        if (characters > KEPT.characters)
            break;
        texts.push(text);
    }
    return texts;
}

;// CONCATENATED MODULE: ./src/rules/host.ts
const NAME = String.raw `([A-Za-z0-9][\w.-]{0,252}(?<![.-])|\[[\da-f:]{2,45}\])`;
const ADDRESSES = [
    new RegExp(String.raw `\bhost=['"]${NAME}`),
    new RegExp(String.raw `\b(?:https?|wss?|grpcs?|ssh|git|tcp)://(?:[^\s/@]{1,400}@)?${NAME}(?![\w.-]*(?::[^\s/@]*)?@)`),
    new RegExp(String.raw `\b(?:dial (?:tcp|udp)|ECONN[A-Z]+|ETIMEDOUT|[Cc]onnect(?:ing|ion)? to) \[?${NAME}(?=:\d| port )`),
];
// Error messages link to these for help; they are seldom what was being called.
const DOCUMENTATION = /^(?:docs?|learn|help|support|developer|cwiki|wiki)\.|^(?:aka\.ms|curl\.se|go\.microsoft\.com)$/;
/** The host that a line is about, if it names one. */
function hostIn(text) {
    for (const address of ADDRESSES) {
        const host = address.exec(text)?.[1];
        if (host !== undefined && !DOCUMENTATION.test(host))
            return host;
    }
    return undefined;
}
const LOCAL = /^(?:[^.]+|127\..*|0\.0\.0\.0|10\..*|192\.168\..*|172\.(?:1[6-9]|2\d|3[01])\..*|.*\.(?:svc|local|localhost|internal|test))$/;
/** Whether a host is the job's own: this machine, a container beside it, or a service of its cluster. */
function isLocalHost(host) {
    return LOCAL.test(host);
}

;// CONCATENATED MODULE: ./src/diagnosis/workloads.ts
const GENERATED = '[bcdfghjklmnpqrstvwxz2456789]';
const POD_SUFFIX = new RegExp(String.raw `(?:-${GENERATED}{6,10}|-[0-9a-f]{8,10}|-\d{8})?-${GENERATED}{5}$|-\d{1,3}$`);
const REPLICA_SET_SUFFIX = new RegExp(`-${GENERATED}{5,10}$`);
/** A CronJob names each Job after the minute for which it was scheduled. */
const SCHEDULE_TICK = /-(\d{8})$/;
/** The name of the Deployment, StatefulSet, Job or CronJob behind an object, going by how controllers name them. */
function workloadOf({ kind, name }) {
    if (kind === 'pod')
        return name.replace(POD_SUFFIX, '');
    if (kind === 'replicaset')
        return name.replace(REPLICA_SET_SUFFIX, '');
    return kind === 'job' ? name.replace(SCHEDULE_TICK, '') : name;
}
/** The distinct names; or, when there are many that share their first words, those words and a `*`. */
function familyOf(workloads) {
    const distinct = [...new Set(workloads)].sort();
    if (distinct.length <= 2)
        return distinct;
    const words = distinct.map((name) => name.split('-'));
    const [first = []] = words;
    const differing = first.findIndex((word, position) => words.some((other) => other[position] !== word));
    const shared = differing < 0 ? first : first.slice(0, differing);
    return shared.length > 0 ? [`${shared.join('-')}*`] : distinct;
}

;// CONCATENATED MODULE: ./src/structure/bounded-list.ts
/** A list that input cannot grow without limit. When full it sheds what is expendable, and then its middle. */
class BoundedList {
    capacity;
    isExpendable;
    items = [];
    /** How many items that were not expendable have been shed. */
    lost = 0;
    constructor(capacity, isExpendable = () => false) {
        this.capacity = capacity;
        this.isExpendable = isExpendable;
    }
    /** Gives the items that had to go, if any. */
    push(item) {
        this.items.push(item);
        return this.items.length > this.capacity ? this.shed() : [];
    }
    get last() {
        return this.items.at(-1);
    }
    [Symbol.iterator]() {
        return this.items[Symbol.iterator]();
    }
    // Shedding a quarter at a time keeps the cost of a push constant on average.
    shed() {
        const quarter = Math.ceil(this.capacity / 4);
        const [head, tail] = [this.items.slice(0, quarter), this.items.slice(-quarter)];
        const middle = this.items.slice(quarter, -quarter);
        const gone = new Set(middle.filter(this.isExpendable));
        for (const item of middle) {
            if (gone.size >= quarter)
                break;
            if (!gone.has(item))
                this.lost++;
            gone.add(item);
        }
        this.items = [...head, ...middle.filter((item) => !gone.has(item)), ...tail];
        return [...gone];
    }
}

;// CONCATENATED MODULE: ./src/structure/outline.ts


const NESTING = ['step', 'stage', 'suite', 'test'];
const MOST = { steps: 2000, streams: 500, failures: 2000, successes: 400 };
function hasPassed({ scopes }) {
    return scopes.some((scope) => scope.outcome === 'passed');
}
/** The structure of one log, which the readers of all formats draw up together. */
class Outline {
    observer;
    /** What the log says of its job. */
    outcome = 'unknown';
    /** Steps and stages, in the order in which they began. */
    steps = new BoundedList(MOST.steps, (step) => step.outcome === 'passed');
    failures = new BoundedList(MOST.failures, (each) => each.kind === 'trace' || hasPassed(each));
    successes = new BoundedList(MOST.successes, () => true);
    open = {};
    streams = new Map();
    failedTests = new Map();
    latestFailure;
    scopeCount = 0;
    passedInSuite = 0;
    /** Where the last step ended, and so where an unannounced one would begin. */
    afterLastStep = { index: 0, line: 1, timestamp: '' };
    constructor(observer) {
        this.observer = observer;
    }
    /** The step under way. Whatever lies outside the announced steps is in one without a name. */
    get step() {
        return (this.open.step ??= this.newScope('step', '', this.afterLastStep));
    }
    current(kind) {
        return this.open[kind];
    }
    /** Opens a scope at `record`. An open one of that kind ends before it, with the outcome it has. */
    begin(kind, name, record) {
        this.end(kind, record.previous() ?? record);
        if (kind === 'suite')
            this.passedInSuite = 0;
        return (this.open[kind] = this.newScope(kind, name, record));
    }
    /** Closes the open scope of that kind, and those within it, with `record` as its last. */
    end(kind, record, outcome) {
        const scope = this.open[kind];
        if (!scope)
            return undefined;
        for (const inner of NESTING.slice(NESTING.indexOf(kind) + 1))
            this.end(inner, record);
        this.open[kind] = undefined;
        this.close(scope, record, outcome);
        if (kind === 'step') {
            this.streams.clear();
            this.afterLastStep = { index: record.index + 1, line: record.line + 1, timestamp: record.timestamp };
        }
        return scope;
    }
    /** The stage that a multiplexer's label stands for, begun if it is new. */
    streamStage(label, record) {
        let stage = this.streams.get(label);
        if (!stage && this.streams.size < MOST.streams) {
            this.streams.set(label, (stage = this.newScope('stage', label, firstOfRun(record))));
        }
        return stage;
    }
    /** Closes a labelled stage. The label is then free for another. */
    endStream(label, record, outcome) {
        const stage = this.streamStage(label, record);
        if (stage)
            this.close(stage, record, outcome);
        this.streams.delete(label);
    }
    /** The scopes around a record, outermost first. */
    scopesOf(record) {
        const { step } = this;
        const stream = record.stream === '' ? undefined : this.streamStage(record.stream, record);
        return [step, this.open.stage, stream, this.open.suite, this.open.test].filter((scope) => scope !== undefined);
    }
    /** Counts a result, in the order in which the tests ran. */
    countTest(outcome) {
        const { suite } = this.open;
        if (!suite)
            return;
        if (outcome === 'failed')
            suite.passes ??= { beforeFirstFailure: this.passedInSuite, since: 0 };
        else if (suite.passes)
            suite.passes.since++;
        else
            this.passedInSuite++;
    }
    addFailure(report, record) {
        const failure = { ...report, scopes: this.scopesOf(record), passedOnRetry: false };
        for (const shed of this.failures.push(failure))
            this.failedTests.delete(shed.name);
        if (failure.kind === 'test')
            this.failedTests.set(failure.name, failure);
        return (this.latestFailure = failure);
    }
    /** Makes a fuller report of a known failure the one that counts. */
    improveFailure(failure, report) {
        this.latestFailure = Object.assign(failure, report);
    }
    failedTest(name) {
        return this.failedTests.get(name);
    }
    /** The failure whose error text holds the record. */
    failureAt({ index }) {
        const failure = this.latestFailure;
        return failure && index >= failure.start && index <= failure.end ? failure : undefined;
    }
    newScope(kind, name, at) {
        const { index: start, line, timestamp } = at;
        const scope = {
            id: this.scopeCount++,
            kind,
            name,
            start,
            line,
            timestamp,
            end: Infinity,
            outcome: 'unknown',
        };
        if (kind === 'step' || kind === 'stage')
            this.steps.push(scope);
        return scope;
    }
    close(scope, last, outcome = scope.outcome) {
        scope.end = last.index;
        scope.outcome = outcome;
        if (outcome !== 'passed' && (scope.kind === 'step' || scope.kind === 'stage'))
            this.observer.scopeEnded(scope, last);
    }
}
/** A stream is first noticed at a flagged record, which may be well into it. */
function firstOfRun(record) {
    return [...preceding(record)].findLast(({ stream }) => stream === record.stream) ?? record;
}

;// CONCATENATED MODULE: ./src/diagnosis/observe/timelines.ts
const MOST_OBJECTS = 20_000;
const MOST_REASONS = 30;
/** What happened to each Kubernetes object. Events come in no order, so only the latest of each reason is kept. */
class Timelines {
    byName = new Map();
    /** The date of the newest event, which stands in for the moment of the listing. */
    newestDate = -Infinity;
    isFull = false;
    add(event) {
        const { object, time } = event;
        if (time?.clock === 'date')
            this.newestDate = Math.max(this.newestDate, time.latest);
        const latest = this.timelineFor(object)?.latest;
        const reason = reasonOf(event);
        const occasion = { time, index: event.first.index };
        const known = latest?.get(reason);
        if (latest && (known ? mayBeAfter(occasion, known) : latest.size < MOST_REASONS))
            latest.set(reason, occasion);
    }
    latest(object, reason) {
        const timelines = this.byName.get(object.name)?.filter((each) => isSameObject(each.object, object));
        return timelines?.map(({ latest }) => latest.get(reason)).find(Boolean);
    }
    /** The objects that ever had an event of that reason. */
    having(reason) {
        return [...this.byName.values()].flat().flatMap(({ object, latest }) => (latest.has(reason) ? [object] : []));
    }
    timelineFor(object) {
        const namesakes = this.byName.get(object.name) ?? [];
        let timeline = namesakes.find((each) => each.object.kind === object.kind && each.object.namespace === object.namespace);
        if (timeline)
            return timeline;
        this.isFull ||= this.byName.size >= MOST_OBJECTS || namesakes.length >= MOST_REASONS * 10;
        if (this.isFull)
            return undefined;
        timeline = { object, latest: new Map() };
        this.byName.set(object.name, [...namesakes, timeline]);
        return timeline;
    }
}
// The kubelet uses one reason for stopping a pod and for restarting a container that failed its probe.
function reasonOf({ reason, message }) {
    if (reason === 'Killing' && message.includes('probe'))
        return 'KilledByProbe';
    if (reason === 'CrashLoopBackOff')
        return 'BackOff';
    return reason === 'BackOff' && message.includes('pulling') ? 'ImagePullBackOff' : reason;
}
function isSameObject(a, b) {
    return a.kind === b.kind && (a.namespace === b.namespace || a.namespace === '' || b.namespace === '');
}
/** Ages are rounded, so two events of one minute may have come in either order. */
function mayBeAfter(a, b) {
    if (a.time && a.time.clock === b.time?.clock)
        return a.time.latest >= b.time.earliest;
    return a.index >= b.index;
}

;// CONCATENATED MODULE: ./src/diagnosis/judge/cluster.ts

const RUNNING = ['Started', 'Ready', 'Completed'];
const MOUNTED = ['Pulling', 'Pulled', 'Created', 'Failed', ...RUNNING];
/** The events that an object can have only once it is past a problem. */
const CLEARED_BY = {
    'k8s.failed-scheduling': ['Scheduled', 'FailedMount', ...MOUNTED],
    'k8s.failed-mount': MOUNTED,
    'k8s.image-pull': ['Ready', 'Completed'],
    'k8s.admission': ['SuccessfulCreate'],
    'k8s.probe-failed': ['Ready', 'Completed'],
    'k8s.crash-loop': ['Ready', 'Completed'],
    'config.missing': RUNNING,
    'resource.memory': ['Ready', 'Completed'],
};
/** A pod that is past one of these never meets it again. */
const PASSED_ONLY_ONCE = ['k8s.failed-scheduling', 'k8s.failed-mount', 'config.missing'];
// A failing probe is reported every few seconds at first, and every five minutes once the kubelet throttles it.
const QUIET_MILLISECONDS = { afterFew: 90_000, afterMany: 6 * 60_000 };
const THROTTLED_FROM = 20;
const FEW_WHILE_STOPPING = 6;
const MOVED_ON = { role: 'recovered', grounds: 'moved-on' };
const STOPPED_RECURRING = { role: 'recovered', grounds: 'stopped-recurring' };
/** Follows the object of a Kubernetes event through all of a job's logs, to see whether it got past the problem. */
function clusterAcquittal(sighting, log, logs) {
    const { event, cause, count } = sighting;
    if (!event)
        return undefined;
    const isFollowedBy = (reason, object = event.object) => logs.some((other) => {
        const later = other.timelines.latest(object, reason);
        if (!later)
            return false;
        // Ages count from their own listing, so across files only dates can be compared.
        const isComparable = other === log || (later.time?.clock === 'date' && event.occasion.time?.clock === 'date');
        return isComparable ? mayBeAfter(later, event.occasion) : PASSED_ONLY_ONCE.includes(cause);
    });
    if (CLEARED_BY[cause]?.some((reason) => isFollowedBy(reason)))
        return MOVED_ON;
    if (cause === 'k8s.probe-failed')
        return probeAcquittal(event, count, log);
    if (cause === 'k8s.image-pull')
        return startedSince(event, log) ? MOVED_ON : undefined;
    if (cause !== 'k8s.crash-loop' || event.object.kind !== 'pod')
        return undefined;
    if (isFollowedBy('Completed', jobOf(event.object)))
        return MOVED_ON;
    const started = startedSince(event, log);
    return started && isQuiet(started, THROTTLED_FROM, log) ? STOPPED_RECURRING : undefined;
}
function probeAcquittal({ object, occasion }, count, log) {
    const { timelines } = log;
    if (timelines.latest(object, 'KilledByProbe') && timelines.latest(object, 'BackOff'))
        return undefined;
    const stopping = timelines.latest(object, 'Killing');
    if (!stopping)
        return isQuiet(occasion, count, log) ? STOPPED_RECURRING : undefined;
    // A pod that failed its probe all along and was then deleted never recovered.
    if (count > FEW_WHILE_STOPPING && mayBeAfter(occasion, shifted(stopping, -QUIET_MILLISECONDS.afterFew)))
        return undefined;
    return mayBeAfter(occasion, stopping) ? { role: 'incidental', grounds: 'being-stopped' } : STOPPED_RECURRING;
}
// A start in the same minute proves nothing: it may be another container's, or the one that then failed.
function startedSince({ object, occasion }, log) {
    const started = log.timelines.latest(object, 'Started');
    return started && !mayBeAfter(occasion, started) ? started : undefined;
}
function shifted({ time, index }, milliseconds) {
    return {
        index,
        time: time && { ...time, earliest: time.earliest + milliseconds, latest: time.latest + milliseconds },
    };
}
function jobOf(pod) {
    return { ...pod, kind: 'job', name: pod.name.replace(/-\w{5}$/, '') };
}
/** Whether it was so long before the listing that it would have shown again by then. */
function isQuiet({ time }, count, log) {
    if (!time)
        return false;
    const now = time.clock === 'age' ? 0 : log.timelines.newestDate;
    return now - time.latest > (count < THROTTLED_FROM ? QUIET_MILLISECONDS.afterFew : QUIET_MILLISECONDS.afterMany);
}

;// CONCATENATED MODULE: ./src/diagnosis/judge/teardown-loops.ts

const LEAST_ATTEMPTS = 2;
const REMOVED = /\b(?:deleted|uninstalled|destroyed|removed|(?:Destroy|Destruction) complete|succe(?:ss|eded))/i;
/** Renames as a loop the rejections during teardown that add up to several attempts, and acquits those that got through. */
function withTeardownLoops(suspects) {
    const rejections = suspects.filter(({ sighting }) => sighting?.teardown);
    const looping = new Set([rejections.filter(hasPassed), rejections.filter((each) => !hasPassed(each))]
        .filter((group) => attemptsOf(group) >= LEAST_ATTEMPTS)
        .flat());
    return suspects.map((suspect) => {
        if (!looping.has(suspect))
            return suspect;
        const acquittal = wasRemovedLater(suspect) ? { role: 'recovered', grounds: 'removed-later' } : undefined;
        return { ...suspect, cause: 'auth.teardown-loop', acquittal };
    });
}
/** A failure is one attempt, however often its error repeats the rejection. */
function attemptsOf(suspects) {
    return suspects.reduce((sum, { failure, sighting }) => sum + (failure ? 1 : (sighting?.teardown?.attempts ?? 0)), 0);
}
function wasRemovedLater({ log, end, sighting, scopes }) {
    const name = sighting?.teardown?.resource?.replace(/^.*\//, '');
    return [...log.outline.successes].some(({ index, text, scopes: where }) => {
        if (index <= (sighting?.last.index ?? end) || !REMOVED.test(text))
            return false;
        const isRightAfter = index - end <= 10 && where[0] === scopes[0] && !/["']/.test(text);
        return name === undefined ? isRightAfter : mentions(text, name) || (isRightAfter && !/\d|-/.test(text));
    });
}
function mentions(text, name) {
    return text.split(/[\s"'/:,()]+/).some((word) => word.replace(/\.$/, '') === name);
}

;// CONCATENATED MODULE: ./src/diagnosis/judge/suspects.ts




const CAUSE_OF_FAILURE = {
    test: 'test.failure',
    compile: 'build.compile',
    lint: 'build.lint',
    crash: 'process.crash',
    trace: 'process.crash',
};
const FAR_APART_RECORDS = 50;
/** Everything in a log that could be blamed, in the order in which it appears. */
function suspectsIn(log, logs) {
    const within = new Map();
    for (const sighting of log.sightings) {
        const others = within.get(sighting.failure);
        if (others)
            others.push(sighting);
        else
            within.set(sighting.failure, [sighting]);
    }
    const suspects = [
        ...[...log.outline.failures].map((failure) => ofFailure(failure, within.get(failure) ?? [], log)),
        ...(within.get(undefined) ?? []).map((sighting) => ofSighting(sighting, log, logs)),
        ...log.clues.map((clue) => ({ log, cause: 'unknown', start: clue.excerpt.index, ...clue })),
        ...lastWordsOf(log),
    ];
    return withTeardownLoops(suspects).sort((a, b) => a.start - b.start);
}
function ofFailure(failure, sightings, log) {
    const plain = {
        log,
        cause: CAUSE_OF_FAILURE[failure.kind],
        scopes: failure.scopes,
        start: failure.start,
        end: Number.isFinite(failure.end) ? failure.end : failure.start,
        excerpt: failure.excerpt,
        alarm: 3,
        failure,
        acquittal: failure.passedOnRetry ? { role: 'recovered', grounds: 'passed-on-retry' } : undefined,
    };
    const [sighting] = sightings.filter((each) => names(each, failure)).sort(deepestFirst);
    if (!sighting)
        return plain;
    return { ...plain, cause: sighting.cause, sighting, excerpt: keyedOn(sighting.first, failure.excerpt) };
}
// A missing file or a time-out inside a test is how that test failed, not a cause beyond it.
function names(sighting, failure) {
    const { strength } = sighting.match.rule;
    const isDeeper = depthOf(sighting.cause) >= depthOf(CAUSE_OF_FAILURE[failure.kind]);
    return isDeeper && strength !== 'symptom' && (strength !== 'weak' || failure.kind !== 'test');
}
/** Within a cause the more specific rule comes first, and within a rule the title that names its subject. */
function deepestFirst(a, b) {
    const vagueness = ({ match }) => Number(match.title === match.rule.titles.at(-1));
    return depthOf(b.cause) - depthOf(a.cause) || a.rank - b.rank || vagueness(a) - vagueness(b);
}
/** The failure's whole excerpt with the match as its key, if it holds the match; else the match's own. */
function keyedOn(match, failure) {
    const keyIndex = failure.lines.indexOf(keyText(match));
    const isWithin = match.line >= failure.startLine && match.line <= failure.endLine;
    if (keyIndex >= 0 && isWithin)
        return { ...failure, index: match.index, line: match.line, column: match.column, keyIndex };
    return isWithin ? { ...match, startLine: failure.startLine, endLine: failure.endLine } : match;
}
function ofSighting(sighting, log, logs) {
    const { cause, scopes, first, last, end, alarm } = sighting;
    const isLastTheOne = !sighting.teardown && !sighting.event && last.index - first.index > FAR_APART_RECORDS;
    const acquittal = clusterAcquittal(sighting, log, logs);
    return {
        log,
        cause,
        scopes,
        start: first.index,
        end,
        excerpt: isLastTheOne ? last : first,
        alarm,
        sighting,
        acquittal,
    };
}
function lastWordsOf(log) {
    return [...log.endings].map(([scope, { excerpt, stop, alarm }]) => {
        const around = [...log.outline.steps].filter((step) => step.kind === 'step' && step.start <= scope.start && step.end >= scope.start);
        const scopes = scope.kind === 'step' ? [scope] : [...around.slice(-1), scope];
        return { log, cause: 'unknown', scopes, start: excerpt.index, end: stop, excerpt, alarm, isLastWord: true };
    });
}

;// CONCATENATED MODULE: ./src/diagnosis/judge/suspect.ts
function strengthOf({ sighting }) {
    return sighting?.match.rule.strength;
}
/** The innermost step or stage around it that has a name. */
function stepOf({ scopes }) {
    return scopes.findLast(({ kind, name }) => (kind === 'step' || kind === 'stage') && name !== '');
}
function isInPassedTest({ scopes }) {
    return scopes.some(({ kind, outcome }) => (kind === 'test' || kind === 'suite') && outcome === 'passed');
}
function overlaps(a, b) {
    const touches = (x, y) => x.column === undefined ? x.startLine <= y.endLine && y.startLine <= x.endLine : Math.abs(x.index - y.index) <= 1;
    return a.log === b.log && touches(a.sighting?.last ?? a.excerpt, b.sighting?.last ?? b.excerpt);
}

;// CONCATENATED MODULE: ./src/diagnosis/judge/weight.ts

// Test runners and compilers carry on after a failure, so theirs may lie far from the end.
const OF_FAILURE = {
    test: [92, 2],
    compile: [92, 3],
    lint: [84, 3],
    crash: [72, 5],
    trace: [50, 5],
};
const OF_RULE = { decisive: [88, 4], ordinary: [66, 6], symptom: [56, 4], weak: [52, 6] };
const OF_ALARM = [
    [10, 5],
    [26, 5],
    [38, 4],
    [48, 4],
];
const TEARDOWN_LOOP = [94, 1];
const LAST_WORD = 28;
const PENALTY = {
    warning: 30,
    calmWording: 8,
    successAfter: 14,
    laterFailure: 25,
    outsideFailure: 12,
    symptomaticProbe: 20,
};
/** How likely it is that a suspect failed the job: about 100 for sure, about 30 for a guess. */
function weigh(suspect) {
    return weighAlone(suspect) - placePenalty(suspect);
}
/** Its weight regardless of which step failed. */
function weighAlone(suspect) {
    if (suspect.isLastWord)
        return LAST_WORD;
    const { sighting, failure } = suspect;
    const doublings = Math.log2(1 + distanceOf(suspect) / 4);
    let weight = Math.max(...scalesOf(suspect).map(([full, fading]) => full - fading * doublings));
    const isReported = (failure && failure.kind !== 'trace') ?? suspect.cause === 'auth.teardown-loop';
    if (!isReported && sighting?.isWarning)
        weight -= PENALTY.warning;
    else if (!isReported && sighting && suspect.alarm < 2 && strengthOf(suspect) !== 'decisive')
        weight -= PENALTY.calmWording;
    if (failure?.kind !== 'test' && !sighting?.event && isFollowedBySuccess(suspect))
        weight -= PENALTY.successAfter;
    if (sighting?.match.captures.probe === 'Readiness')
        weight -= PENALTY.symptomaticProbe;
    return weight;
}
function scalesOf({ cause, failure, sighting, alarm }) {
    if (cause === 'auth.teardown-loop')
        return [TEARDOWN_LOOP];
    const scales = [
        failure && OF_FAILURE[failure.kind],
        sighting && OF_RULE[sighting.match.rule.strength],
        OF_ALARM[alarm],
    ];
    return scales.filter((scale) => scale !== undefined);
}
/** How many records lie between a suspect and where its step stopped. An event's place in a listing means nothing. */
function distanceOf({ log, scopes, end, sighting }) {
    if (sighting?.event)
        return 0;
    const ending = scopes
        .map((scope) => (scope.outcome === 'failed' ? log.endings.get(scope) : undefined))
        .findLast(Boolean);
    const [step] = scopes;
    const stop = ending ?? (step && log.endings.get(step)) ?? log.ending;
    return Math.max(0, Math.min(stop?.stop ?? end, step?.end ?? Infinity) - end);
}
function isFollowedBySuccess({ log, scopes, end }) {
    for (const success of log.outline.successes)
        if (success.index > end && success.scopes[0] === scopes[0])
            return true;
    return false;
}
function failedScopesOf({ log }) {
    return [...log.outline.steps].filter(({ outcome }) => outcome === 'failed');
}
// Once a step has failed, later ones often fail for want of what it should have made.
function placePenalty(suspect) {
    const failed = failedScopesOf(suspect);
    if (failed.length === 0)
        return 0;
    if (!failed.some((scope) => suspect.scopes.includes(scope)))
        return PENALTY.outsideFailure;
    return failed.some((scope) => scope.end < suspect.start && !suspect.scopes.includes(scope)) ? PENALTY.laterFailure : 0;
}

;// CONCATENATED MODULE: ./src/diagnosis/judge/lead.ts






const ENOUGH_ALONE = 50;
const NEAR_THE_END_RECORDS = 25;
const RELAY_RECORDS = 30;
const RELAYS = /\b(?:steps?|stages?|tests?|pipeline|task|job|suite|checks?)\b.*\bfail|\bfail\w*\b.*\b(?:because|earlier|previous|above)\b/i;
const JUST_FAILED = /^(?:\S+ ){0,5}\W?fail(?:ed|ure)?\W*$|\bexit(?:ed with)? (?:code|status)\W+\d+\W*$/i;
const DIAGNOSTICS = /gather|dump|collect|diagnos|debug|upload|artifact|report|notif/i;
function saysFailed(log) {
    const { outcome } = log.outline;
    if (outcome !== 'unknown')
        return outcome === 'failed';
    return log.ending?.hasExitNotice === true || failedScopesOf({ log }).length > 0;
}
/** `hasFailed` is the CI system's word; without it or a log's own, a suspect must be convincing by itself. */
function findLead(suspects, logs, hasFailed) {
    const open = suspects.filter((suspect) => !suspect.acquittal && !isInPassedTest(suspect));
    const unexcused = open.filter((suspect) => !hasPassed(suspect));
    const failedLogs = new Set(logs.filter(saysFailed));
    const inFailedLogs = unexcused.filter(({ log }) => failedLogs.has(log));
    // A log that only says that something failed gives way to a file that says what.
    const leads = [
        inFailedLogs.filter(({ log }) => log.isOwnLog),
        inFailedLogs.filter(({ log }) => !log.isOwnLog),
        unexcused.filter((suspect) => !failedLogs.has(suspect.log) && standsAlone(suspect)),
    ].flatMap((candidates) => leadAmong(candidates, open) ?? []);
    const lead = leads.find(({ suspect }) => !isVague(suspect)) ?? leads[0];
    if (lead || (!hasFailed && failedLogs.size === 0))
        return lead;
    return leadAmong(unexcused, open) ?? leadAmong(open, open);
}
function leadAmong(candidates, open) {
    const best = heaviest(candidates);
    if (!best)
        return undefined;
    const relayed = isRelay(best) ? heaviestBefore(best, open) : undefined;
    const suspect = deepestAt(relayed ?? best, open);
    return relayed ? { suspect, relay: best } : { suspect };
}
/** Whether it says no more than that something failed. */
function isVague({ cause, sighting, isLastWord, alarm, excerpt }) {
    if (cause !== 'unknown' || sighting)
        return false;
    const text = keyText(excerpt).trim();
    return isLastWord === true || alarm < 3 || RELAYS.test(text) || JUST_FAILED.test(text);
}
/** Whether a suspect shows a failure even where no one says that anything failed. */
function standsAlone(suspect) {
    const { failure, sighting, cause, log } = suspect;
    if (suspect.acquittal || suspect.isLastWord || isInPassedTest(suspect))
        return false;
    if (sighting?.event)
        return true;
    if (log.outline.outcome === 'passed')
        return false;
    if (failure?.kind === 'test' || cause === 'auth.teardown-loop')
        return true;
    if (sighting?.isWarning || (isFollowedBySuccess(suspect) && !log.ending?.hasExitNotice))
        return false;
    if (!failure && !sighting)
        return suspect.alarm === 3 && distanceOf(suspect) <= 2;
    return (weighAlone(suspect) >= ENOUGH_ALONE ||
        (strengthOf(suspect) === 'ordinary' && distanceOf(suspect) <= NEAR_THE_END_RECORDS));
}
function heaviest(suspects, scale = weigh) {
    let [best, most] = [undefined, -Infinity];
    for (const suspect of suspects) {
        const weight = scale(suspect);
        if (weight > most)
            [best, most] = [suspect, weight];
    }
    return best;
}
// Pipelines that must collect diagnostics let the real step exit 0, and fail a small last step in its place.
function isRelay(suspect) {
    const step = stepOf(suspect);
    if (!step || suspect.cause !== 'unknown' || suspect.end - step.start > RELAY_RECORDS)
        return false;
    return suspect.log.endings.get(step)?.isSilent === true || RELAYS.test(keyText(suspect.excerpt));
}
function heaviestBefore(relay, open) {
    const earlier = open.filter((suspect) => suspect.log === relay.log && suspect.end < relay.start && suspect.cause !== 'unknown');
    const working = earlier.filter((suspect) => !DIAGNOSTICS.test(stepOf(suspect)?.name ?? ''));
    const best = heaviest(working, weighAlone);
    return best && (weighAlone(best) >= ENOUGH_ALONE || !isFollowedBySuccess(best)) && strengthOf(best) !== 'weak'
        ? best
        : undefined;
}
/** One error can match several rules on neighbouring lines; the deepest names it. */
function deepestAt(lead, open) {
    if (lead.failure)
        return lead;
    let deepest = lead;
    for (const other of open) {
        if (!other.sighting || other.sighting.isWarning || !overlaps(lead, other))
            continue;
        const isDeeper = deepest.sighting
            ? depthOf(other.cause) > depthOf(deepest.cause) ||
                (other.cause === deepest.cause && deepestFirst(other.sighting, deepest.sighting) < 0)
            : true;
        if (isDeeper && !other.sighting.event)
            deepest = other;
    }
    return deepest;
}

;// CONCATENATED MODULE: ./src/diagnosis/judge/join.ts






const WAITED_IN_VAIN = /\btime(?:d)?[ -]?out|TimeoutE|\bdeadline\b|\bnot (?:become )?(?:ready|available|healthy|running)\b|\bunavailable\b|\bunhealthy\b|\bwait(?:ing)? for\b|\beventually\b/i;
const NAMED_BONUS = 40;
/** The suspect, anywhere in the job's files, that explains one which only says that something did not come up. */
function explanationOf(symptom, suspects) {
    const waits = waitedInVain(symptom);
    if (!waits && symptom.cause !== 'unknown')
        return undefined;
    const candidates = suspects.filter((other) => {
        if (other === symptom || other.cause === symptom.cause || other.cause === 'unknown')
            return false;
        if (other.sighting?.event)
            return standsAlone(other) && explainsAsEvent(other, symptom, waits || isVague(symptom));
        if (other.log !== symptom.log)
            return standsAlone(other) && (waits ? !waitedInVain(other) : true);
        return waits && isPrintedAfterwards(other, symptom);
    });
    return heaviest(candidates, (other) => weighAlone(other) + (isNamedBy(other, symptom) ? NAMED_BONUS : 0));
}
function waitedInVain(suspect) {
    const { cause, sighting, failure, excerpt } = suspect;
    if (strengthOf(suspect) === 'symptom' || cause === 'runner.timeout' || cause === 'k8s.probe-failed')
        return true;
    if (cause === 'network.connection' || cause === 'network.server-error') {
        const host = sighting?.match.captures.host;
        return host === undefined || isLocalHost(host);
    }
    const isUnnamed = cause === 'unknown' || cause === 'test.failure' || cause === 'process.crash';
    return (isUnnamed &&
        WAITED_IN_VAIN.test(`${failure?.message ?? ''} ${failure ? excerpt.lines.join(' ') : keyText(excerpt)}`));
}
// One object's trouble explains another's only within a workload.
function explainsAsEvent(event, symptom, isOpenToAny) {
    if (!symptom.sighting?.event)
        return isOpenToAny || isNamedBy(event, symptom);
    return isNamedBy(event, symptom) && weighAlone(event) > weighAlone(symptom);
}
/** After a failure, scripts print the logs of what they waited for. */
function isPrintedAfterwards(other, symptom) {
    if (other.acquittal || isInPassedTest(other) || other.sighting?.isWarning || isFollowedBySuccess(other))
        return false;
    const isFatal = strengthOf(other) === 'decisive' || other.cause === 'tls.init-failure' || other.failure?.kind === 'crash';
    const isNearby = other.start > symptom.start || stepOf(other) === stepOf(symptom) || other.scopes[0] === symptom.scopes[0];
    return isFatal && isNearby && !waitedInVain(other);
}
/** Whether the symptom speaks of the workload that the other suspect concerns. */
function isNamedBy(other, symptom) {
    const [own, theirs] = [symptom, other].map(({ sighting }) => sighting?.event && workloadOf(sighting.event.object));
    if (own !== undefined)
        return theirs === undefined ? other.log.source.includes(own) : theirs === own;
    if (theirs === undefined)
        return false;
    const words = [...symptom.excerpt.lines, stepOf(symptom)?.name ?? ''].join(' ').split(/[^\w-]+/);
    return words.some((word) => word === theirs || word.startsWith(`${theirs}-`) || (word.includes('-') && theirs.startsWith(`${word}-`)));
}

;// CONCATENATED MODULE: ./src/diagnosis/judge/confidence.ts


const SURE = 72;
const LIKELY = 45;
/** How sure it is that the first of a finding's rulings has its cause and role right. */
function confidenceOf({ suspect, role, reason }, rulings) {
    if (role !== 'cause')
        return reason === 'unrelated' || reason === 'after-the-cause' ? 'medium' : 'high';
    if (suspect.cause === 'unknown')
        return 'low';
    if (reason === 'explains-symptom') {
        const symptoms = rulings.filter((ruling) => ruling.reason === 'symptom');
        return symptoms.some((symptom) => isNamedBy(suspect, symptom.suspect)) ? 'high' : 'medium';
    }
    if (suspect.sighting?.event)
        return suspect.cause === 'k8s.probe-failed' ? 'medium' : 'high';
    const weight = weighAlone(suspect);
    if (weight >= SURE)
        return 'high';
    return weight >= LIKELY ? 'medium' : 'low';
}

;// CONCATENATED MODULE: ./src/diagnosis/judge/transience.ts

/** Whether a re-run with no change is likely to get past these suspects, which share a cause. */
function isTransient(suspects) {
    const [{ cause, sighting, acquittal }] = suspects;
    if (acquittal?.grounds === 'passed-on-retry')
        return true;
    if (!sighting || cause === 'auth.teardown-loop')
        return false;
    if (cause === 'network.dns' && stoppedWorking(suspects))
        return true;
    // A service of the job's own that is down will be down again.
    const { host } = sighting.match.captures;
    const isOwnService = cause.startsWith('network.') && host !== undefined && isLocalHost(host);
    return sighting.match.rule.transient === true && !isOwnService;
}
/** A misspelt name never resolves. One that fails every test after others have passed has gone away meanwhile. */
function stoppedWorking(suspects) {
    const tests = suspects.filter(({ failure }) => failure?.kind === 'test');
    const suite = tests[0]?.scopes.find(({ kind }) => kind === 'suite');
    return (tests.length > 1 && suite?.passes !== undefined && suite.passes.beforeFirstFailure > 0 && suite.passes.since === 0);
}

;// CONCATENATED MODULE: ./src/diagnosis/describe/evidence.ts

const MOST_EXCERPTS = 5;
const ADJOINING_LINES = 4;
/** A few excerpts, best first. Adjoining ones become one, and of many repeats the first and the last are shown. */
function evidenceOf(group) {
    const [lead] = group;
    const others = lead.failure ? group : [...group.slice(0, MOST_EXCERPTS - 2), group.at(-1) ?? lead];
    const pieces = others.flatMap((suspect) => {
        const { sighting, failure, excerpt } = suspect;
        const repeats = sighting && !failure ? [sighting.first, sighting.last] : [];
        return [excerpt, ...repeats].map((each) => evidenceFrom(suspect, each));
    });
    const evidence = [];
    for (const piece of pieces) {
        const at = evidence.findIndex((known) => adjoins(known, piece));
        const known = evidence[at];
        if (known) {
            const [startLine, endLine] = [Math.min(known.startLine, piece.startLine), Math.max(known.endLine, piece.endLine)];
            evidence[at] = { ...known, startLine, endLine };
        }
        else if (evidence.length < MOST_EXCERPTS) {
            evidence.push(piece);
        }
    }
    return evidence;
}
function adjoins(a, b) {
    if (a.source !== b.source)
        return false;
    if (a.column !== undefined || b.column !== undefined)
        return a.line === b.line && a.column === b.column;
    return a.startLine - b.endLine <= ADJOINING_LINES && b.startLine - a.endLine <= ADJOINING_LINES;
}
function evidenceFrom(suspect, excerpt) {
    const { line, column, startLine, endLine, lines, keyIndex } = excerpt;
    const { source } = suspect.log;
    return {
        source,
        line,
        column,
        startLine,
        endLine,
        lines,
        keyIndex,
        focus: suspect.sighting?.match.focus,
        ...placeOf(suspect, excerpt),
    };
}
/** The name of a suspect's step, and the page that shows it. */
function placeOf(suspect, excerpt = suspect.excerpt) {
    const { log, scopes } = suspect;
    const reported = reportedStepAt(suspect, excerpt);
    const inner = stepOf(suspect);
    if (!reported || log.url === undefined)
        return { step: inner?.name, url: log.url };
    // The log heads each part of a composite action like a step, but GitHub numbers lines from the first of them.
    const headers = [...log.outline.steps].filter(({ kind, start }) => kind === 'step' && start <= excerpt.index);
    const header = headers.findLast(({ timestamp }) => Date.parse(timestamp) < reported.startedAt + 1000) ?? scopes[0];
    const line = Math.max(1, excerpt.line - (header?.line ?? 1) + 1);
    return {
        step: inner?.kind === 'stage' ? `${reported.name} / ${inner.name}` : reported.name,
        url: `${log.url}#step:${reported.number}:${line}`,
    };
}
// GitHub gives step times to the second, so several may fit; the name or the outcome then decides.
function reportedStepAt({ log, scopes: [step] }, excerpt) {
    const time = Date.parse(excerpt.timestamp || (step?.timestamp ?? ''));
    const fitting = log.reportedSteps.filter(({ startedAt, completedAt }) => time >= startedAt && time < completedAt + 1000);
    const hasFailed = step?.outcome === 'failed';
    return (fitting.find(({ name }) => name === step?.name) ?? fitting.find(({ failed }) => failed === hasFailed) ?? fitting[0]);
}

;// CONCATENATED MODULE: ./src/diagnosis/prose.ts
function prose_code(name) {
    return `\`${name.replaceAll('`', "'")}\``;
}
function counted(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
function distinct(items) {
    return [...new Set(items)].filter((item) => item !== undefined);
}
/** "a, b and c", or "a, b and 5 more". */
function listed(items, most = 3) {
    const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : [...items];
    const last = shown.pop() ?? '';
    return shown.length > 0 ? `${shown.join(', ')} and ${last}` : last;
}
function uncapitalised(text) {
    return text.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase());
}
function sentences(...parts) {
    return parts.filter(Boolean).join(' ');
}
/** "from 09:12:40 to 11:15:02 GMT on 2026-03-02, about 2 hours"; nothing when the moments are one. */
function timeSpan(moments) {
    const dated = moments.some((moment) => moment.dated);
    const times = moments.filter((moment) => moment.dated === dated).map((moment) => moment.milliseconds);
    const [first, last] = [Math.min(...times), Math.max(...times)];
    if (!(last - first >= 1000))
        return undefined;
    const day = (time) => new Date(time).toISOString().slice(0, 10);
    const clock = (time) => new Date(time).toISOString().slice(11, 19);
    const clocks = `from ${clock(first)} to ${clock(last)}`;
    const days = day(first) === day(last) ? ` on ${day(first)}` : ` (${day(first)} to ${day(last)})`;
    return `${clocks}${dated ? ` GMT${days}` : ''}, about ${duration(last - first)}`;
}
function duration(milliseconds) {
    const seconds = Math.round(milliseconds / 1000);
    if (seconds < 120)
        return counted(seconds, 'second');
    if (seconds < 2 * 3600)
        return counted(Math.round(seconds / 60), 'minute');
    return seconds < 72 * 3600
        ? counted(Math.round(seconds / 3600), 'hour')
        : counted(Math.round(seconds / 86_400), 'day');
}

;// CONCATENATED MODULE: ./src/diagnosis/describe/reasons.ts


const reasons_MOVED_ON = {
    'k8s.failed-scheduling': 'Every one of those pods was scheduled afterwards.',
    'k8s.failed-mount': 'The pods started afterwards.',
    'k8s.admission': 'The pods were created afterwards.',
};
/** A sentence on why a finding has its role. */
function explainRole(reason, group) {
    const { step } = placeOf(group[0]);
    const inStep = step === undefined ? '' : ` in ${prose_code(step)}`;
    switch (reason) {
        case 'stopped-the-job':
            return step === undefined || group[0].sighting?.event ? undefined : `${prose_code(step)} never got past it.`;
        case 'explains-symptom':
            return 'That accounts for where the job stopped.';
        case 'symptom':
            return `The job stopped here${inStep}, but only because of the cause above.`;
        case 'relay':
            return 'The log blames this step, but it only passes on the failure of an earlier one.';
        case 'after-the-cause':
            return `It came${inStep} after the cause above, and most likely follows from it.`;
        case 'moved-on':
            return reasons_MOVED_ON[group[0].cause] ?? 'The pods got past it afterwards.';
        case 'stopped-recurring':
            return 'It had long stopped recurring when the events were listed.';
        case 'being-stopped':
            return 'It came as the pods were being stopped.';
        case 'passed-on-retry':
            return 'It passed when it was run again.';
        case 'removed-later':
            return 'A later attempt succeeded.';
        case 'retried':
            return `It was retried${inStep}, and the job went on.`;
        case 'passed-test':
            return passedTests(group);
        case 'passed-step':
            return `It was printed${inStep || ' by a step'}, which passed.`;
        case 'passed-job':
            return 'Nothing shows that it stopped the job.';
        case 'unrelated':
            return 'Nothing ties it to where the job stopped.';
    }
}
function passedTests(group) {
    const names = distinct(group.map(({ scopes }) => scopes.find(({ kind, name }) => kind === 'test' && name !== '')?.name));
    if (names.length === 0)
        return 'It was printed by tests that passed.';
    return `It was printed by ${counted(names.length, 'test')} that passed: ${listed(names.map(prose_code))}.`;
}

;// CONCATENATED MODULE: ./src/diagnosis/shape.ts
const DATE_NAMES = /\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? |\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) (?= ?\d)/g;
const TEMPORARY_PATH = /(?:\/tmp|\/var\/folders|\/_temp|\\Temp)[/\\][^\s'":]+/g;
// Kubernetes draws generated suffixes from consonants and some digits.
const GENERATED_SUFFIX = /-[bcdfghjklmnpqrstvwxz2456789]{5}(?:[bcdfghjklmnpqrstvwxz2456789]{3,5})?\b/g;
const WORD_WITH_DIGIT = /(?<![A-Za-z0-9])[A-Za-z]*\d[A-Za-z0-9]*/g;
const RUN_OF_GAPS = /#(?:[-.:,_/ +]{0,2}#)+/g;
const LONGEST = 400;
/** What stays of a line when its ids, times and numbers are taken out. Lines of one shape say the same thing. */
function shapeOf(text) {
    return text
        .slice(0, LONGEST)
        .replace(DATE_NAMES, '')
        .replace(TEMPORARY_PATH, '#')
        .replace(GENERATED_SUFFIX, '-#')
        .replace(WORD_WITH_DIGIT, '#')
        .replace(RUN_OF_GAPS, '#')
        .replace(/\s+/g, ' ')
        .trim();
}

;// CONCATENATED MODULE: ./src/rules/scheduler-message.ts
const shrinkOrGrow = (resource) => `Lower the pod's \`resources.requests.${resource}\`, run fewer workloads at once, or add nodes.`;
// In order of interest: a taint or selector only narrows the choice, and the shortage on what is left is the obstacle.
const OBSTACLES = [
    [
        /Insufficient \S*(?:gpu|mig-|neuron|tpu|gaudi)/i,
        'no free GPU',
        'Add a node with a free GPU, or check that the device plugin runs and advertises that resource.',
    ],
    [/Insufficient cpu/i, 'not enough CPU', shrinkOrGrow('cpu')],
    [/Insufficient memory/i, 'not enough memory', shrinkOrGrow('memory')],
    [/Insufficient ephemeral-storage/i, 'not enough disk', shrinkOrGrow('ephemeral-storage')],
    [
        /Too many pods|Insufficient pods/i,
        'nodes at their pod limit',
        "Delete finished workloads, add nodes, or raise the kubelet's `maxPods`.",
    ],
    [/Insufficient \S/i, 'a resource is used up', 'Request less of that resource, or add a node that offers it.'],
    [
        /volume node affinity|volume zone|PersistentVolume's node affinity/i,
        'its volume is in another zone',
        "Add a node in the volume's zone, or use a storage class with `volumeBindingMode: WaitForFirstConsumer`.",
    ],
    [/max volume count/i, 'nodes at their volume limit', 'Attach fewer volumes to a node, or add nodes.'],
    [
        /volume|enough free storage/i,
        'its volume is not bound',
        'Check with `kubectl describe pvc` that the claim exists and that its storage class can provision it.',
    ],
    [/free ports/i, 'its host port is taken', 'Drop the `hostPort`, or run one such pod to a node.'],
    [
        /pods? (?:anti-)?affinity|topology spread/i,
        'pod affinity or spread rules',
        'Make the affinity or spread rule a preference, or add nodes so that it can be met.',
    ],
    [
        /node affinity|node selector|NodeAffinity|match the requested node name/i,
        'no node matches its selector or affinity',
        "Compare the pod's `nodeSelector` and node affinity with `kubectl get nodes --show-labels`.",
    ],
    [
        /node\.kubernetes\.io\/(?:not-ready|unreachable|\w+-pressure)|uninitialized|not ready/i,
        'nodes tainted as not ready',
        'Wait for the nodes to be ready before deploying, and see `kubectl describe node` for why they are not.',
    ],
    [/unschedulable/i, 'nodes are cordoned', 'Uncordon the nodes, or wait for their drain or upgrade to end.'],
    [/taint/i, 'untolerated taints', 'Give the pod a toleration for the taint, or add a node without it.'],
];
const OTHER = [/(?:)/, 'no node fits', 'See `kubectl describe pod` for what the pod needs of a node.'];
const MESSAGE = /\b0\/(\d+) nodes are available: (.*?)(?:\.? (?:preemption:|no new claims|still not schedulable)|\.*["']?\s*$|\.["'])/s;
/** Reads "0/3 nodes are available: 2 Insufficient cpu, 1 node(s) had untolerated taint ...". */
function parseSchedulerMessage(message) {
    const [, total, list] = MESSAGE.exec(message) ?? [];
    if (list === undefined)
        return undefined;
    const ranked = list.split(/[,.] (?=\d+ )/).map((part) => {
        const [, nodes, text = part] = /^(\d+) (.*)/s.exec(part) ?? [];
        const rank = OBSTACLES.findIndex(([pattern]) => pattern.test(text));
        const [, label, advice] = OBSTACLES[rank] ?? OTHER;
        const obstacle = { text, nodes: nodes === undefined ? undefined : Number(nodes), label, advice };
        return { obstacle, rank: rank < 0 ? OBSTACLES.length : rank };
    });
    return {
        totalNodes: Number(total),
        obstacles: ranked.sort((a, b) => a.rank - b.rank).map(({ obstacle }) => obstacle),
    };
}

;// CONCATENATED MODULE: ./src/diagnosis/describe/cluster-story.ts





// Those nodes are meant to turn workloads away.
const CONTROL_PLANE = /node-role\.kubernetes\.io\/(?:control-plane|master)/;
/** Tells of Kubernetes events by workload, with the numbers. `plain` is what the rule alone would say. */
function clusterStory(group, plain) {
    const sightings = group.flatMap(({ sighting }) => sighting ?? []);
    const objects = objectsOf(sightings);
    const workloads = distinct(objects.map(workloadOf)).filter((name) => name !== '');
    const family = familyOf(workloads);
    const whose = listed(family.map(prose_code), 2);
    const extent = objects.length > 0 && `${counted(plain.count, 'event')} on ${byKind(objects)}${ofWorkloads(workloads)}.`;
    const story = {
        ...plain,
        title: whose ? `${plain.title} (${whose})` : plain.title,
        account: sentences(group[0].sighting?.match.rule.meaning, extent),
        identity: [...plain.identity, ...family.map(shapeOf)],
    };
    if (group[0].cause === 'k8s.failed-scheduling')
        return { ...story, ...scheduling(group, objects, whose, extent) };
    if (group[0].cause === 'k8s.crash-loop' && whose)
        return { ...story, ...crashLoop(group, objects, whose, family) };
    return story;
}
function scheduling(group, pods, whose, extent) {
    const messages = distinct(group.map(({ sighting, excerpt }) => sighting?.event?.message ?? unfolded(excerpt.lines, keyText(excerpt))));
    const parsed = messages.flatMap((message) => parseSchedulerMessage(message) ?? []);
    const foremost = parsed.flatMap(({ obstacles }) => obstacles[0] ?? []);
    const verdicts = distinct(parsed.map(({ totalNodes, obstacles }) => {
        const reasons = obstacles.map(({ nodes, text }) => (nodes === undefined ? text : `${nodes} ${text}`));
        return `0/${totalNodes} nodes are available: ${reasons.join(', ')}`;
    }));
    const hasRecovered = group[0].acquittal !== undefined;
    const subject = pods.length > 1 ? `${pods.length} pods` : 'A pod';
    const why = foremost.length > 0 ? `: ${listed(distinct(foremost.map(({ label }) => label)))}` : '';
    const others = parsed.flatMap(({ obstacles }) => obstacles).filter(({ text }) => !CONTROL_PLANE.test(text));
    const advice = distinct([...foremost, ...others].map((each) => each.advice));
    return {
        title: `${subject}${whose ? ` of ${whose}` : ''} ${hasRecovered ? 'had to wait for a node' : 'could not be scheduled'}${why}`,
        account: sentences(extent, `The scheduler said ${listed((verdicts.length > 0 ? verdicts : messages).map(prose_code))}.`, pods.length > 0 &&
            !hasRecovered &&
            `${pods.length > 1 ? 'They were' : 'It was'} still pending when the events were listed.`),
        ...(advice.length > 0 && { advice: advice.slice(0, 3).join(' ') }),
        identity: [...distinct(foremost.map(({ label }) => label)).sort(), shapeOf(whose)],
    };
}
/** A message in YAML may be folded over the lines after its own. */
function unfolded(lines, key) {
    return /^\s*message: /.test(key)
        ? lines
            .slice(lines.indexOf(key))
            .map((line) => line.trim())
            .join(' ')
            .replaceAll("''", "'")
        : key;
}
function crashLoop(group, objects, whose, family) {
    const containers = distinct(group.map(({ sighting }) => sighting?.match.captures.container));
    const jobs = objects.filter(({ kind }) => kind === 'job');
    const pods = objects.filter(({ kind }) => kind === 'pod');
    const ticks = distinct(jobs.map(({ name }) => SCHEDULE_TICK.exec(name)?.[1]));
    const isOfFamily = (name) => family.some((each) => name === each || (each.endsWith('*') && name.startsWith(each.slice(0, -1))));
    const completed = group[0].log.timelines
        .having('Completed')
        .filter((each) => each.kind === 'job' && isOfFamily(workloadOf(each)));
    const subject = containers.length === 1 ? `The ${prose_code(containers[0] ?? '')} container` : 'A container';
    const owner = ticks.length > 0 ? `the ${whose} CronJob${distinct(jobs.map(workloadOf)).length > 1 ? 's' : ''}` : whose;
    return {
        title: `${subject} of ${owner} ${group[0].acquittal ? 'failed at first' : 'keeps failing'}`,
        account: sentences(pods.length > 0 && `It exited with an error again and again in ${counted(pods.length, 'pod')}.`, jobs.length > 0 &&
            `${counted(jobs.length, 'job')} reached ${jobs.length > 1 ? 'their' : 'its'} back-off limit${ticks.length > 1 ? ` across ${ticks.length} schedule ticks` : ''}, and ${completed.length === 0 ? 'none' : completed.length} completed.`),
        identity: [...containers, ...family.map(shapeOf)],
    };
}
function objectsOf(sightings) {
    const objects = sightings.flatMap(({ event }) => event?.object ?? []);
    return [...new Map(objects.map((object) => [`${object.kind}/${object.name}`, object])).values()];
}
function byKind(objects) {
    const kinds = distinct(objects.map(({ kind }) => kind));
    return listed(kinds.map((kind) => counted(objects.filter((object) => object.kind === kind).length, kind)));
}
function ofWorkloads(workloads) {
    if (workloads.length === 0)
        return '';
    return workloads.length === 1
        ? ` of ${listed(workloads.map(prose_code))}`
        : ` of ${workloads.length} workloads (${listed(workloads.map(prose_code))})`;
}

;// CONCATENATED MODULE: ./src/diagnosis/describe/teardown-story.ts



function teardownStory(group) {
    const sightings = group.flatMap(({ sighting }) => sighting ?? []);
    const resources = distinct(sightings.map(({ teardown }) => teardown?.resource));
    const attempts = attemptsOf(group);
    const span = timeSpan(distinct(sightings.flatMap(({ earliest, latest }) => [earliest, latest])));
    const hasExpired = sightings.some(({ match }) => match.rule.id === 'auth.expired');
    const refusal = hasExpired ? 'expired credentials' : 'rejected credentials (401)';
    const named = resources.length > 0 ? listed(resources.map(prose_code)) : undefined;
    const wasRemoved = group[0].acquittal !== undefined;
    return {
        rule: 'auth.teardown-loop',
        title: `${named ? `The teardown of ${listed(resources.map(prose_code), 2)}` : 'A teardown'} failed ${attempts} times on ${refusal}`,
        account: sentences(`${counted(attempts, 'attempt')} at the teardown were refused${span ? `, ${span}` : ''}.`, !wasRemoved && `None succeeded, so ${named ?? 'what it should have removed'} may still be there.`),
        advice: sentences(`The credentials ${hasExpired ? 'had expired' : 'were rejected'}, and retrying will not help: renew them, or fetch fresh ones just before the teardown.`, !wasRemoved &&
            `Then check whether ${named ?? 'what was never deleted'} ${resources.length > 1 ? 'are' : 'is'} still running, and delete ${resources.length > 1 ? 'them' : 'it'}.`),
        count: attempts,
        identity: [shapeOf(sightings[0]?.match.title ?? '')],
    };
}

;// CONCATENATED MODULE: ./src/diagnosis/describe/stories.ts







function storyOf(group) {
    const [{ cause, sighting, failure }] = group;
    if (cause === 'auth.teardown-loop')
        return teardownStory(group);
    if (sighting) {
        const story = ruleStory(group, sighting);
        return cause.startsWith('k8s.') || sighting.event ? clusterStory(group, story) : story;
    }
    if (failure?.kind === 'test')
        return testStory(group, failure);
    return failure ? failureStory(group, failure) : unknownStory(group);
}
function testsOf(group) {
    return distinct(group.map(({ failure }) => (failure?.kind === 'test' ? failure.name : undefined)));
}
function ruleStory(group, { match, cause }) {
    const { rule } = match;
    const sightings = group.flatMap(({ sighting }) => sighting ?? []);
    const count = sightings.reduce((sum, each) => sum + each.count, 0);
    const span = timeSpan(distinct(sightings.flatMap(({ earliest, latest }) => [earliest, latest])));
    const titles = distinct(sightings.filter((each) => each.match.rule === rule).map((each) => each.match.title));
    const named = titles.filter((title) => title !== rule.titles.at(-1));
    // Several subjects of one kind: the title keeps to what they share.
    const title = sightings[0]?.event && named.length > 1 ? (rule.titles.at(-1) ?? '') : (named[0] ?? match.title);
    const tests = testsOf(group);
    const hasGoneAway = cause === 'network.dns' && stoppedWorking(group);
    return {
        rule: rule.id,
        title: cause === rule.cause ? title : `TLS failed at start-up: ${uncapitalised(title)}`,
        account: sentences(rule.meaning, count > 1 && `Seen ${count} times${span ? `, ${span}` : ''}.`, tests.length > 0 &&
            `It accounts for ${tests.length === 1 ? 'the failure of 1 test' : `${tests.length} failed tests`}.`, hasGoneAway &&
            'The tests before them passed and none passed after, so the name stopped resolving during the run.'),
        advice: hasGoneAway
            ? 'Re-run the job. If it recurs, check whether the cluster or service is being removed before the tests end.'
            : rule.advice,
        count,
        identity: [rule.id, shapeOf(title)],
    };
}
function testStory(group, { name, message, tool }) {
    const tests = testsOf(group);
    const shortNames = tests.map((test) => prose_code(test.replace(/^\S+\.py::/, '')));
    return {
        rule: `${tool}.failure`,
        title: tests.length > 1
            ? `${tests.length} tests failed: ${listed(shortNames, 2)}`
            : `The test ${listed(shortNames)} failed`,
        account: message === ''
            ? `${tool} reported the failure.`
            : `${tests.length > 1 ? 'The first' : 'It'} failed with ${prose_code(message)}.`,
        advice: `Run ${prose_code(name)} locally, and fix the code or the test.`,
        count: tests.length,
        identity: tests.toSorted(),
    };
}
const WORDS = {
    compile: ['Compilation failed', 'error', 'Fix the first error; the others often follow from it.'],
    lint: [
        'A lint check failed',
        'problem',
        'Run the same check locally, with its fix option if it has one, and commit the result.',
    ],
    crash: ['The program crashed', 'crash', 'Start from the first frame of the stack trace that lies in your own code.'],
};
function failureStory(group, { kind, tool, message }) {
    const [headline, noun, advice] = WORDS[kind === 'compile' || kind === 'lint' ? kind : 'crash'];
    const count = distinct(group.map(({ failure }) => `${failure?.message ?? ''} ${JSON.stringify(failure?.locations[0])}`)).length;
    return {
        rule: `${tool}.${noun}`,
        title: `${headline}: ${prose_code(message)}`,
        account: noun === 'crash' ? `Nothing handled this ${tool} error.` : `${prose_code(tool)} reported ${counted(count, noun)}.`,
        advice,
        count,
        identity: [shapeOf(message), group[0].failure?.locations[0]?.path.replace(/^.*[/\\]/, '') ?? ''],
    };
}
function unknownStory(group) {
    const [suspect] = group;
    const step = stepOf(suspect);
    const line = keyText(suspect.excerpt).trim();
    const isSilent = suspect.isLastWord && suspect.scopes.some((scope) => suspect.log.endings.get(scope)?.isSilent);
    return {
        rule: suspect.isLastWord ? 'fallback.last-words' : 'fallback.error-text',
        title: isSilent || line === '' ? 'The step failed without saying why' : prose_code(line),
        account: isSilent
            ? 'It printed nothing but its exit status.'
            : `No rule names this failure; these are the ${suspect.isLastWord ? 'last' : 'most telling'} lines of the ${step ? 'step' : 'log'}.`,
        advice: isSilent
            ? 'Run the command locally, or make it verbose (`set -x`) to see where it stops.'
            : 'Read the log around these lines.',
        count: group.length,
        identity: [shapeOf(line)],
    };
}

;// CONCATENATED MODULE: ./src/diagnosis/describe/findings.ts









const ROLES = ['cause', 'consequence', 'recovered', 'incidental'];
const MOST_OF_A_ROLE = 6;
/** Folds the rulings that tell one story into findings: causes first, the verdict before all. */
function findingsOf(rulings, locator) {
    const groups = new Map();
    for (const ruling of rulings) {
        const known = groups.get(keyOf(ruling));
        if (known)
            known.push(ruling);
        else
            groups.set(keyOf(ruling), [ruling]);
    }
    return ROLES.flatMap((role) => {
        const ofRole = [...groups.values()].filter(([first]) => first.role === role);
        if (role === 'recovered' || role === 'incidental')
            ofRole.sort(([a], [b]) => depthOf(b.suspect.cause) - depthOf(a.suspect.cause));
        return ofRole.slice(0, MOST_OF_A_ROLE).map((group) => findingOf(group, rulings, locator));
    });
}
function keyOf({ suspect, role, reason }) {
    const isOwnStory = role !== 'cause' && suspect.cause === 'unknown';
    return [role, suspect.cause, role === 'cause' ? '' : reason, isOwnStory ? stepOf(suspect)?.id : ''].join();
}
function findingOf(rulings, all, locator) {
    const [first] = rulings;
    const { role, reason } = first;
    const group = inTellingOrder(first.suspect, rulings.map(({ suspect }) => suspect));
    const { cause } = group[0];
    const story = storyOf(group);
    const step = stepOf(group[0])?.name ?? '';
    const isRelay = reason === 'relay';
    return {
        cause,
        rule: story.rule,
        role,
        title: isRelay ? `${prose_code(step)} only reports the earlier failure` : story.title,
        summary: sentences(!isRelay && story.account, explainRole(reason, group)),
        advice: adviceFor(first, story),
        confidence: confidenceOf(first, all),
        transient: isTransient(group),
        count: story.count,
        fingerprint: (0,external_node_crypto_namespaceObject.createHash)('sha256')
            .update([cause, ...story.identity].join('\n'))
            .digest('hex')
            .slice(0, 16),
        tests: testsOf(group),
        location: locator.locate(group.slice(0, 1).flatMap(({ failure }) => failure?.locations ?? [])),
        evidence: evidenceOf(group),
    };
}
function adviceFor({ role, suspect }, { advice }) {
    if (role === 'consequence')
        return 'Deal with the cause; this should then go away.';
    // What a teardown leaves behind costs money even when the job passes.
    const leftSomething = suspect.cause === 'auth.teardown-loop' && !suspect.acquittal && !isInPassedTest(suspect);
    if (role === 'cause' || leftSomething)
        return advice;
    return `Nothing to do for this run. Should it come to matter: ${uncapitalised(advice)}`;
}
/** Of several reported failures, or a loop, the first in the log tells most; else the one that was ruled on first. */
function inTellingOrder(lead, suspects) {
    const inOrder = suspects.toSorted((a, b) => Number(a.log !== lead.log) - Number(b.log !== lead.log) || a.start - b.start);
    const startsAtFirst = (each) => lead.cause === 'auth.teardown-loop' ||
        (lead.failure !== undefined && lead.failure.kind !== 'crash' && each.failure?.kind === lead.failure.kind);
    const first = inOrder.find(startsAtFirst) ?? lead;
    const others = inOrder.filter((each) => each !== first);
    return [first, ...others.filter(({ failure }) => failure), ...others.filter(({ failure }) => !failure)];
}

;// CONCATENATED MODULE: ./src/diagnosis/judge/roles.ts







const SAME_INCIDENT_RECORDS = 200;
const LONGEST_CHAIN = 3;
const ENVIRONMENT = /^(?:auth|k8s|tls|network|resource)\./;
/** Rules on every suspect worth reporting. The verdict comes first. */
function assignRoles(suspects, lead) {
    if (!lead)
        return suspects.filter(isWorthReporting).map((suspect) => discount(suspect, 'passed-job'));
    const symptoms = [];
    let verdict = lead.suspect;
    for (let next = explanationOf(verdict, suspects); next; next = explanationOf(verdict, suspects)) {
        if (symptoms.includes(next) || symptoms.length === LONGEST_CHAIN)
            break;
        symptoms.push(verdict);
        verdict = next;
    }
    const settled = [
        { suspect: verdict, role: 'cause', reason: symptoms.length > 0 ? 'explains-symptom' : 'stopped-the-job' },
        ...symptoms.map((suspect) => ({ suspect, role: 'consequence', reason: 'symptom' })),
        ...(lead.relay ? [{ suspect: lead.relay, role: 'consequence', reason: 'relay' }] : []),
    ];
    const rest = suspects.filter((suspect) => !settled.some((ruling) => ruling.suspect === suspect));
    const laterFailures = new Set(laterFailuresOf(lead, rest));
    return [
        ...settled,
        ...rest.flatMap((suspect) => ruleOn(suspect, verdict, symptoms, laterFailures.has(suspect)) ?? []),
    ];
}
function ruleOn(suspect, verdict, symptoms, failedLater) {
    const isOpen = !suspect.acquittal && !isInPassedTest(suspect);
    if (isOpen) {
        if (symptoms.some((symptom) => isSameFailure(suspect, symptom)))
            return { suspect, role: 'consequence', reason: 'symptom' };
        if (isSameFailure(suspect, verdict))
            return { suspect, role: 'cause', reason: 'stopped-the-job' };
        if (!suspect.sighting?.event && !suspect.failure && overlaps(suspect, verdict))
            return undefined;
        if (failedLater || (isWorthReporting(suspect) && follows(suspect, verdict))) {
            return { suspect, role: 'consequence', reason: 'after-the-cause' };
        }
        if (isIndependentCause(suspect, verdict, symptoms))
            return { suspect, role: 'cause', reason: 'stopped-the-job' };
    }
    return isWorthReporting(suspect) ? discount(suspect, 'unrelated') : undefined;
}
function isSameFailure(a, b) {
    if (a.cause !== b.cause || a.isLastWord)
        return false;
    if (a.sighting?.event || b.sighting?.event || a.cause === 'auth.teardown-loop')
        return true;
    const isTogether = a.log === b.log ? stepOf(a) === stepOf(b) : standsAlone(a);
    if (!isTogether)
        return false;
    if (a.failure && b.failure && !['crash', 'trace'].includes(b.failure.kind))
        return a.failure.kind === b.failure.kind;
    if (!a.sighting || !b.sighting)
        return shapeOf(keyText(a.excerpt)) === shapeOf(keyText(b.excerpt));
    const isNear = a.start - b.end < SAME_INCIDENT_RECORDS && b.start - a.end < SAME_INCIDENT_RECORDS;
    const isInFailedTest = a.scopes.some(({ kind, outcome }) => kind === 'test' && outcome === 'failed');
    return a.sighting.match.title === b.sighting.match.title || (ENVIRONMENT.test(a.cause) && (isNear || isInFailedTest));
}
function follows(suspect, verdict) {
    if (suspect.sighting?.event)
        return verdict.sighting?.event !== undefined && isNamedBy(suspect, verdict);
    if (suspect.log !== verdict.log || suspect.start < verdict.start || verdict.sighting?.event)
        return false;
    const isSymptomatic = suspect.cause === 'network.connection' || strengthOf(suspect) === 'symptom';
    return suspect.cause === verdict.cause || (isSymptomatic && !suspect.failure && ENVIRONMENT.test(verdict.cause));
}
function isIndependentCause(suspect, verdict, symptoms) {
    if (suspect.sighting?.event) {
        const wasSingledOut = symptoms.some((symptom) => !symptom.sighting?.event && isNamedBy(verdict, symptom));
        return verdict.sighting?.event !== undefined && !wasSingledOut;
    }
    const isBeside = suspect.log === verdict.log && stepOf(suspect) === stepOf(verdict);
    const isReported = suspect.failure?.kind === 'test' || suspect.cause === 'auth.teardown-loop';
    return isReported && (isBeside || !hasPassed(suspect));
}
/** The best suspect of each step that failed after the one that the lead is in. */
function laterFailuresOf({ suspect: lead, relay }, suspects) {
    return failedScopesOf(lead)
        .filter((scope) => scope.start > lead.end && scope.name !== '' && !relay?.scopes.includes(scope))
        .flatMap((scope) => heaviest(suspects.filter((suspect) => suspect.scopes.includes(scope) && !suspect.acquittal)) ?? [])
        .filter((suspect) => suspect.failure?.kind !== 'test' && suspect.cause !== 'auth.teardown-loop');
}
/** What a reader searching the log would trip over. */
function isWorthReporting(suspect) {
    const { failure, sighting } = suspect;
    return sighting ? strengthOf(suspect) !== 'weak' : failure?.kind === 'test';
}
function discount(suspect, otherwise) {
    if (suspect.acquittal)
        return { suspect, role: suspect.acquittal.role, reason: suspect.acquittal.grounds };
    if (isInPassedTest(suspect))
        return { suspect, role: 'incidental', reason: 'passed-test' };
    const { sighting } = suspect;
    const wasRetried = sighting && !sighting.event && (sighting.isRetried || sighting.count > 1) && suspect.cause !== 'auth.teardown-loop';
    if (wasRetried && (isFollowedBySuccess(suspect) || (sighting.isRetried && hasPassed(suspect)))) {
        return { suspect, role: 'recovered', reason: 'retried' };
    }
    return { suspect, role: 'incidental', reason: hasPassed(suspect) && !sighting?.event ? 'passed-step' : otherwise };
}

;// CONCATENATED MODULE: ./src/diagnosis/diagnose.ts




/** Decides why one job failed. `reported` is the CI system's word on its outcome, which overrides the logs'. */
function diagnose(logs, reported, locator) {
    const outcome = reported === 'unknown' ? outcomeOf(logs) : reported;
    const suspects = logs.flatMap((log) => suspectsIn(log, logs));
    const lead = outcome === 'passed' ? undefined : findLead(suspects, logs, outcome === 'failed');
    const findings = findingsOf(assignRoles(suspects, lead), locator);
    if (lead)
        return { outcome: 'failed', findings };
    return { outcome, findings: outcome === 'failed' ? [unexplained(logs), ...findings] : findings };
}
function outcomeOf(logs) {
    if (logs.some(saysFailed))
        return 'failed';
    return logs.some(({ outline }) => outline.outcome === 'passed') ? 'passed' : 'unknown';
}
function unexplained(logs) {
    return {
        cause: 'unknown',
        rule: 'fallback.no-evidence',
        role: 'cause',
        title: logs.length === 0
            ? 'The job failed, and there was no log to read'
            : 'The job failed, and its logs do not say why',
        summary: logs.length === 0 ? 'No log of this job could be read.' : 'Nothing in what was read looks like an error.',
        advice: "Open the job's own log.",
        confidence: 'low',
        transient: false,
        count: 1,
        fingerprint: '0'.repeat(16),
        tests: [],
        evidence: [],
    };
}

;// CONCATENATED MODULE: ./src/structure/frames.ts
/** Begins a path of which only the end is known, as when a JVM frame names a package but not its source root. */
const ANY_FOLDERS = '**/';
/** A source file's path, in any system's spelling, without spaces. A fragment for larger patterns. */
const PATH = String.raw `(?:file:\/{2,3})?(?:[A-Za-z]:)?[^\s:'"${'`'}()<>|,;=*]{1,300}\.[A-Za-z][\w+]{0,9}`;
const MOST_LOCATIONS = 100;
const LONGEST_FRAME = 1000;
const PYTHON_FRAME = /\bFile "(?<path>[^"]+)", line (?<line>\d+)/;
const JVM_FRAME = /(?:^|[\s/])(?<packages>(?:[a-z_]\w*\.)*)[A-Z_$][\w$]*\.[^(/]{1,200}\((?<file>[\w$-]+\.(?:java|kts?|scala|groovy)):(?<line>\d+)\)/;
/** Forms whose delimiters let a path hold spaces, or that spell the line another way. */
const DELIMITED_FRAMES = [
    /^\s*at (?:[^(]+ \(|async )?(?<path>(?:file:\/\/|\/|[A-Za-z]:\\)[^()]+?):(?<line>\d+):\d+\)?(?: \{)?$/, // Node
    /\) in (?<path>.+):line (?<line>\d+)$/, // .NET
    /^\s*#\d+ (?<path>(?:[A-Za-z]:)?[^:(]+\.\w+)\((?<line>\d+)\): /, // PHP
    new RegExp(String.raw `\b(?:at|in) (?<path>${PATH})(?: on|:|,)? line (?<line>\d+)`), // Perl, PHP, PowerShell
    /\{file,"(?<path>[^"]+)"\},\s*\{line,(?<line>\d+)\}/, // Erlang
    new RegExp(String.raw `[( ](?<path>${PATH}), line (?<line>\d+)`), // Erlang's shell, Swift, C's assert
    new RegExp(String.raw `^\s*(?<path>${PATH})\((?<line>\d+)(?:,\d+)*\) ?:`), // MSBuild
    new RegExp(String.raw `^\s*(?<path>${PATH}) (?<line>\d+):\d+ `), // Dart
];
const PATH_AND_LINE = new RegExp(String.raw `(?:^|[\s('"${'`'}<=,])\[?(?<path>${PATH}):(?<line>\d{1,7})(?!\w|\.\d)`, 'g');
// `db.example.com:5432` has the shape of a file and line.
const HOST = /^[^/\\]*\.(?:com|org|net|io|dev|app|local|localhost|internal|svc|cloud|test|example|invalid|edu|gov|co)$/;
/** The file and line of every stack frame or `path:line` in some lines, innermost first. */
function locationsIn(texts) {
    const innermostFirst = [];
    const outermostFirst = [];
    for (const text of texts) {
        if (text.length > LONGEST_FRAME)
            continue;
        const python = locationOf(PYTHON_FRAME.exec(text));
        if (python && outermostFirst.push(python) > MOST_LOCATIONS)
            outermostFirst.shift();
        if (!python && innermostFirst.length < MOST_LOCATIONS)
            innermostFirst.push(...locationsOnLine(text));
    }
    return [...outermostFirst.reverse(), ...innermostFirst].slice(0, MOST_LOCATIONS);
}
function locationsOnLine(text) {
    const { packages = '', file, line } = JVM_FRAME.exec(text)?.groups ?? {};
    if (file !== undefined)
        return [{ path: ANY_FOLDERS + packages.replaceAll('.', '/') + file, line: Number(line) }];
    for (const frame of DELIMITED_FRAMES) {
        const location = locationOf(frame.exec(text));
        if (location)
            return [location];
    }
    return [...text.matchAll(PATH_AND_LINE)].flatMap((match) => locationOf(match) ?? []).filter(isFile);
}
function locationOf(match) {
    const { path, line } = match?.groups ?? {};
    return path === undefined ? undefined : { path, line: Number(line) };
}
function isFile({ path }) {
    return !HOST.test(path);
}

;// CONCATENATED MODULE: ./src/diagnosis/locations.ts

const WORKSPACE = /^(?:.*\/(?:work|_work|__w)\/([^/]+)\/\1\/|[A-Za-z]:\/a\/([^/]+)\/\2\/|\/github\/workspace\/|.*\/travis\/build\/[^/]+\/[^/]+\/|\/builds\/[^/]+\/[^/]+\/|\/workspace\/source\/|.*\/workspace\/[^/]+\/)/;
const NOT_THE_USERS = /(?:^|\/)(?:node_modules|site-packages|dist-packages|\.venv|\.tox|vendor|\.cargo|\.rustup|\.m2|\.gradle|gems|hostedtoolcache|pkg\/mod)\/|^\/(?:usr|opt|lib|rustc|Library|Applications)\/(?!src\/app)|^node:|^</;
/** Turns the paths that tools print into paths in the repository. */
class Locator {
    byFileName;
    /** Without the repository's files, only a path that is plainly inside the checkout is taken. */
    constructor(repositoryFiles) {
        if (!repositoryFiles)
            return;
        this.byFileName = new Map();
        for (const path of repositoryFiles) {
            const namesakes = this.byFileName.get(fileNameOf(path));
            if (namesakes)
                namesakes.push(path);
            else
                this.byFileName.set(fileNameOf(path), [path]);
        }
    }
    /** The first location that lies in the user's own code. */
    locate(locations) {
        for (const { path: printed, line } of locations) {
            const normal = printed
                .replace(ANY_FOLDERS, '../')
                .replaceAll('\\', '/')
                .replace(/^file:\/\/(?:\/(?=[A-Za-z]:))?/, '');
            const inWorkspace = normal.replace(WORKSPACE, '').replace(/^(?:\.\/)+/, '');
            if (NOT_THE_USERS.test(inWorkspace) || line < 1)
                continue;
            const path = this.byFileName ? this.find(inWorkspace) : plainlyInside(inWorkspace);
            if (path !== undefined)
                return { path, line };
        }
        return undefined;
    }
    // A tool in a container prints more folders than the repository has, and one in a subfolder fewer.
    find(printed) {
        const path = printed.replace(/^(?:\.\.\/)+/, '');
        const namesakes = this.byFileName?.get(fileNameOf(path)) ?? [];
        const [longest] = namesakes.filter((file) => `/${path}`.endsWith(`/${file}`)).sort((a, b) => b.length - a.length);
        if (longest === path)
            return path;
        const inSubfolder = namesakes.filter((file) => file.endsWith(`/${path}`));
        if (inSubfolder.length > 0)
            return inSubfolder.length === 1 ? inSubfolder[0] : undefined;
        return longest ?? sharingMostFolders(path, namesakes);
    }
}
/** A container may hold one subfolder of the repository under a name of its own. */
function sharingMostFolders(path, namesakes) {
    const parts = path.split('/');
    for (let from = 1; from < parts.length - 1; from++) {
        const found = namesakes.filter((file) => file.endsWith(`/${parts.slice(from).join('/')}`));
        if (found.length > 0)
            return found.length === 1 ? found[0] : undefined;
    }
    return undefined;
}
function plainlyInside(path) {
    return /^(?:\/|[A-Za-z]:|\.\.\/|~)/.test(path) ? undefined : path;
}
function fileNameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}

;// CONCATENATED MODULE: ./src/report/cut.ts
const ELLIPSIS = '…';
const ESCAPED_NEWLINE = /(?<!\\)\\n/;
// A shorter line is likely to be a heading, with the reason on the next.
const MIN_TELLING_LINE = 80;
/** Cuts text to at most `limit` UTF-16 units, keeping its start. */
function cutEnd(text, limit) {
    return text.length <= limit ? text : slice(text, 0, limit - 1).trimEnd() + ELLIPSIS;
}
/** Cuts text to at most `limit` units, keeping the place where `focus` stands, or else the start. */
function cutAround(text, focus, limit) {
    if (text.length <= limit)
        return text;
    return keepFocus(escapedLineWith(text, focus) ?? text, focus, limit);
}
/** A repr or a JSON string can hold a whole traceback, of which the line with the focus says enough. */
function escapedLineWith(text, focus) {
    const lines = text.split(ESCAPED_NEWLINE);
    const index = lines.findIndex((line) => line.includes(focus));
    const line = lines[index] ?? '';
    if (focus === '' || line.length < MIN_TELLING_LINE)
        return undefined;
    return (index > 0 ? ELLIPSIS : '') + line + (index < lines.length - 1 ? ELLIPSIS : '');
}
function keepFocus(text, focus, limit) {
    const at = text.indexOf(focus);
    // More is kept after the focus than before it, since a message goes on to say why.
    const lead = Math.floor(Math.max(0, limit - 2 - focus.length) / 3);
    const start = Math.min(at - lead, text.length - limit + 1);
    return start <= 0 ? cutEnd(text, limit) : ELLIPSIS + cutEnd(slice(text, start, text.length), limit - 1);
}
/** Like `cutEnd`, and closes a `name` that the cut left open. */
function cutProse(text, limit) {
    if (text.length <= limit)
        return text;
    const kept = cutEnd(text, limit - 1);
    return kept.split('`').length % 2 === 0 ? `${kept}\`` : kept;
}
/** Leaves no half of a surrogate pair at either end. */
function slice(text, start, end) {
    return text.slice(start, end).replace(/^\p{Cs}|\p{Cs}$/gu, '');
}

;// CONCATENATED MODULE: ./src/report/plain.ts
/* eslint-disable no-control-regex -- finding control characters is this file's job */
const CONTROL_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]/g;
const TERMINAL_STRING = /\x1b[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)/g;
const SHORT_ESCAPE = /\x1b[ -/]*[0-~]/g;
const LINE_BREAK = /\r\n?|[\u2028\u2029]/g;
// Zero-width and bidirectional characters hide or reorder text; lone surrogates cannot be encoded.
const UNSEEN = /(?![\n\t])[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;
/** Keeps what a reader can see, with tabs and `\n`. */
function visible(text) {
    return text
        .replace(CONTROL_SEQUENCE, '')
        .replace(TERMINAL_STRING, '')
        .replace(SHORT_ESCAPE, '')
        .replace(LINE_BREAK, '\n')
        .replace(UNSEEN, '');
}
/** Makes untrusted text safe to print. A runner obeys `::command` at the start of a line and `##[command]` anywhere. */
function inert(text) {
    return visible(text)
        .replaceAll('##[', '## [')
        .replace(/^([^\S\n]*):(?=:)/gm, '$1: ');
}

;// CONCATENATED MODULE: ./src/report/redact/assignments.ts
// Only the end of a name is matched, so DB_PASSWORD counts and `passwordFile` and `secretName` do not.
// PWD is also the working directory.
const PASSWORD = String.raw `pass(?:word|wd|phrase)|[_-]pass|pwd(?![=:] ?(?:/|[a-z]:\\))`;
const KEY = String.raw `(?:api|access|account|app|auth|client|encryption|license|master|private|secret|signing|storage|subscription)[_-]?key`;
const assignments_OTHER = String.raw `secret|token|credentials?|${KEY}|key[_-](?:data|base)|tls\.key|_auth|(?<=["'])auth(?=\\{0,8}["'])`;
const assignments_NAME = `(?:(?<password>${PASSWORD})|${assignments_OTHER})`;
const QUOTE = String.raw `\\{0,8}["'\`]`;
// In `https://ci-token:…@host` the value would take in the host.
const NOT_URL_USER = String.raw `(?<!://[\w-]{1,32})`;
// Each pattern ends where a value begins.
const ASSIGNMENT = new RegExp(String.raw `${assignments_NAME}${NOT_URL_USER}(?<separator>(?:${QUOTE}\]?)?[ \t]{0,32}(?:=>|:=|=(?!=)|:(?!:))[ \t]{0,32})`, 'gi');
const FLAG = new RegExp(String.raw `(?<![\w-])--[a-z-]{0,32}?${assignments_NAME}(?<separator> |${QUOTE}, ?)(?!-)`, 'gi');
const CONTAINER_VARIABLE = new RegExp(String.raw `${assignments_NAME}(?:${QUOTE})?(?:, ?|\n[^\n]{0,80}?|\\{1,8}n {0,32})(?:${QUOTE})?value(?<separator>(?:${QUOTE})?: ?)`, 'gi');
const OPENING_QUOTE = new RegExp(String.raw `\[?[bu]?(${QUOTE})(?=\S)`, 'y');
// It runs to a space, a quote, an escaped newline or the next `name=` of a list.
const BARE_VALUE = /(?:(?![&;,][\w.-]{1,40}[=:]|\\{1,8}[nrt"']|[,;.)}]{1,4}(?:[\s"'`]|$))[^\s"'`])+/y;
const ALREADY_MASKED = /^(?:\*+|\[(?:redacted|masked|secure)\]|<[\w -]+>)$/i;
// A variable, a format verb, or the start of a block: the value itself is elsewhere.
const REFERENCE = /^(?:\$[A-Z_]+|\$\{[\w:-]+\}?|\$\{\{.*|\$\(\w*\)?|%\w|[|>{[(][-\]}]?)$/;
const PLAIN_WORDS = new Set(`true false yes no none null nil undefined empty unset read write str string await
  missing required expired invalid incorrect revoked denied rejected failed error unauthorized forbidden authentication
  is not must via or and flag option`.split(/\s+/));
const WORD = /^(?:[A-Za-z][a-z]{0,15}\d?:?|\d{3})$/;
const CALL = /^[A-Za-z_][\w.]*[([]/;
/** Finds what is assigned to a name such as `password` or `api_key`, and passes over messages about them. */
function findAssignedSecrets(text) {
    return [ASSIGNMENT, FLAG, CONTAINER_VARIABLE].flatMap((name) => secretsAfter(text, name));
}
function secretsAfter(text, name) {
    const secrets = [];
    for (const match of text.matchAll(name)) {
        const position = match.index + match[0].length;
        // Reading a secret again for each name inside it would take quadratic time.
        if (position < (secrets.at(-1)?.end ?? 0))
            continue;
        const value = valueAt(text, position);
        if (isSecret(text, value, match))
            secrets.push(value);
    }
    return secrets;
}
function valueAt(text, position) {
    OPENING_QUOTE.lastIndex = BARE_VALUE.lastIndex = position;
    const quote = OPENING_QUOTE.exec(text)?.[1];
    if (quote === undefined) {
        return { start: position, end: position + (BARE_VALUE.exec(text)?.[0].length ?? 0), quoted: false };
    }
    const start = OPENING_QUOTE.lastIndex;
    let end = start;
    // A quote with more backslashes than the opening one is part of the value.
    while (end < text.length && text[end] !== '\n' && !(text.startsWith(quote, end) && text[end - 1] !== '\\'))
        end++;
    return { start, end, quoted: true };
}
function isSecret(text, { start, end, quoted }, name) {
    const value = text.slice(start, end);
    const separator = name.groups?.separator ?? '';
    if (value === '' || ALREADY_MASKED.test(value) || REFERENCE.test(value))
        return false;
    if (PLAIN_WORDS.has(value.toLowerCase().replace(/:$/, '')))
        return false;
    if (!quoted && separator.endsWith('= ') && CALL.test(value))
        return false;
    if (name.groups?.password !== undefined)
        return true;
    // The other names are also ordinary words: "unexpected token: '}'", "fetch token: connection refused".
    if (value.length < 4)
        return false;
    if (quoted || separator.includes('='))
        return true;
    // An image's tag or a host's port, as in `vault-token:1.2`.
    if (separator === ':')
        return value.length >= 16;
    const opensSentence = WORD.test(value) && /^ \S/.test(text.slice(end, end + 2));
    return !opensSentence;
}

;// CONCATENATED MODULE: ./src/report/redact/span.ts
/** The span of a match, less its first group: the context that gave the secret away, which stays readable. */
function spanOf(match, offset = 0) {
    const start = offset + match.index;
    return { start: start + (match[1]?.length ?? 0), end: start + match[0].length };
}
function spansOf(text, pattern) {
    return Array.from(text.matchAll(pattern), (match) => spanOf(match));
}

;// CONCATENATED MODULE: ./src/report/redact/formats.ts

// A token may follow an escaped newline or a percent-encoded character, where `\b` sees no boundary.
const START = String.raw `(?:(?<![A-Za-z0-9])|(?<=\\[nrt]|%[0-9A-F]{2}))`;
// JSON inside JSON, or inside a Python repr, has backslashes before its quotes.
const formats_QUOTE = String.raw `(?:\\{0,8}["'])`;
// Minimum lengths are below the real ones, since a tool may have printed only the start of a token.
const TOKENS = {
    github: /gh[pousr]_[A-Za-z0-9][\w.-]{14,}\w|github_pat_\w{16,}/,
    gitlab: /gl(?:pat|dt|rt|cbt|ptt|ft|oas|imt|agent|soat)-[\w.-]{15,}[\w-]/,
    npm: /npm_[A-Za-z0-9]{24,}/,
    pypi: /pypi-AgE[\w-]{16,}/,
    slack: /(?:xox[a-z]|xapp)-\d[\w-]{8,}/,
    aws: /(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}/,
    google: /AIza[\w-]{24,}|ya29\.[\w.-]{16,}|GOCSPX-[\w-]{16,}/,
    azure: /[\w~.-]{3}\dQ~[\w~.-]{24,}|[A-Za-z0-9]{52}JQQJ9[A-Za-z0-9]{16,}/,
    openshift: /sha256~[\w-]{16,}/,
    docker: /dckr_(?:pat|oat)_[\w-]{16,}/,
    vault: /hv[sbr]\.[\w-]{20,}/,
    huggingFace: /hf_[A-Za-z0-9]{30,}/,
    stripe: /[sr]k_(?:live|test)_[A-Za-z0-9]{16,}/,
    modelApi: /sk-(?:ant|proj|svcacct)-[\w-]{20,}/,
    // Any base64 JSON object, which covers a JWT cut short and a registry's pull secret.
    jwt: /eyJ[\w+/-]{16,}={0,2}(?:\.[\w-]+){0,4}/,
};
const TOKEN = new RegExp(`${START}(?:${Object.values(TOKENS)
    .map((format) => format.source)
    .join('|')})`, 'g');
const AUTHORIZATION = String.raw `authorization${formats_QUOTE}?[ \t]{0,4}(?:=>|[:=,])[ \t]{0,4}\[?b?${formats_QUOTE}?`;
// Secrets known by where they stand. The first group is what comes before the secret, and stays.
const PLACES = {
    urlPassword: /(:\\?\/\\?\/[^\s:/@"'\\]{0,256}:)[^\s/"'\\]{1,2048}(?=@)/g,
    urlToken: /(https?:\/\/)[\w.~%+=-]{16,256}(?=(?::|:x-oauth-basic)?@)/g,
    signedUrl: /((?:[?&]|&amp;|\\u0026)(?:x-(?:amz|goog)-)?(?:sig|signature|credential|security-token|jwt|key)=)[^\s&"'`\\<>)]+/gi,
    webhook: /(hooks\.slack\.com\/(?:services|workflows|triggers)\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]+/g,
    knownScheme: new RegExp(String.raw `(${AUTHORIZATION}(?:basic|bearer|token|negotiate) {1,4})[\w.~+/=:-]+`, 'gi'),
    // Without a known scheme it takes more than a word: "authorization: permission denied" is a message.
    otherScheme: new RegExp(String.raw `(${AUTHORIZATION}(?:[a-z][\w-]{1,20} )?)(?=[a-z]{0,64}[\d+/=_]|[a-z]{20})[\w.~+/=:-]{8,}`, 'gi'),
    bearer: /(bearer {1,4})(?=[a-z._-]{0,64}\d|[a-z]{24})[\w.~+/=-]{16,}/gi,
    cookie: new RegExp(String.raw `(cookie${formats_QUOTE}?: {0,4}\[?${formats_QUOTE}?[\w.-]{1,64}=)[^\n"'\`\\]+`, 'gi'),
    curlUser: /(curl[^\n]{0,200}? (?:-u ?|--user[ =])["']?[^\s:"']{0,128}:)[^\s"'`]+/g,
    loginPassword: /((?:login|sshpass)[^\n]{0,200}? -p[ =]?["']?)[^\s"'`]+/g,
    xmlElement: /(<(?:password|passphrase|secret|token|api-?key)>)[^<\n]+(?=<\/)/gi,
};
/** Finds tokens known by their format, and secrets known by their place in a URL, header or command. */
function findKnownFormats(text) {
    return [TOKEN, ...Object.values(PLACES)].flatMap((pattern) => spansOf(text, pattern));
}

;// CONCATENATED MODULE: ./src/report/redact/private-keys.ts

const LABEL = '[A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----';
const BEGIN = new RegExp(`-----BEGIN ${LABEL}`);
const END = new RegExp(`-----END ${LABEL}`);
const ARMOUR = new RegExp(`-----(BEGIN|END) ${LABEL}`, 'g');
// A whole run of base64 as long as a line of a key, unless it is an integrity digest such as `sha512-…`.
const LONG_RUN = /(?:(?<=\\[nrt])|(?<![\w+/\\]|sha\d{1,3}[-:]))[A-Za-z0-9+/]{60,}={0,2}/g;
// What ends a line, or ends a string literal that ends a line.
const private_keys_LAST_WORD = /(?<![\w+/\\]|sha\d{1,3}[-:])[A-Za-z0-9+/]+={0,2}(?=(?:\\n)?["', \t]{0,8}(?: \+)?$)/;
// In a key whose newlines were escaped or turned into spaces: the line after a full one, and the last line.
const NEXT_RUN = /((?:\\{1,8}[nr]){1,2}| )(?:[A-Za-z0-9+/]+={1,2}|[A-Za-z0-9+/]{16,})(?![\w+/=])/y;
const WORD_BEFORE_END = new RegExp(String.raw `(?:(?<=\\[nr])|(?<![\w+/=\\]))[A-Za-z0-9+/=]{1,76}(?=(?:\\{1,8}[nr]| ){1,8}${END.source})`, 'g');
const MIN_FULL_LINE = 60;
/** Finds PEM keys. An excerpt may hold any part of one, with a prefix on each line or with its newlines escaped. */
function findPrivateKeys(text) {
    return [...wholeKeys(text), ...bodyLines(text.split('\n')), ...bodyRuns(text), ...spansOf(text, WORD_BEFORE_END)];
}
function wholeKeys(text) {
    const armour = [...text.matchAll(ARMOUR)];
    return armour.flatMap((begin, index) => {
        const end = armour[index + 1];
        return begin[1] === 'BEGIN' && end?.[1] === 'END' ? { start: begin.index + begin[0].length, end: end.index } : [];
    });
}
function bodyRuns(text) {
    return spansOf(text, LONG_RUN).flatMap((run) => {
        if (!isKeyMaterial(text.slice(run.start, run.end)))
            return [];
        NEXT_RUN.lastIndex = run.end;
        const next = NEXT_RUN.exec(text);
        return next ? [run, spanOf(next)] : [run];
    });
}
/** A key's lines all start in one column, which gives away those too short or too regular to judge alone. */
function bodyLines(lines) {
    const spans = [];
    let offset = 0;
    let bodyColumn = -1;
    for (const [index, line] of lines.entries()) {
        const word = private_keys_LAST_WORD.exec(line);
        const closesKey = END.test(lines[index + 1] ?? '');
        const inBody = word !== null && (word.index === bodyColumn || closesKey || isKeyMaterial(word[0]));
        if (inBody)
            spans.push(spanOf(word, offset));
        bodyColumn = inBody && word[0].length >= MIN_FULL_LINE ? word.index : line.search(BEGIN);
        offset += line.length + 1;
    }
    return spans;
}
/** Tells random bytes from what else is spelt in base64's alphabet: hex digests, paths and camelCase names. */
function isKeyMaterial(run) {
    if (run.length < MIN_FULL_LINE || !/[\d+/]/.test(run))
        return false;
    const share = (pattern) => (run.match(pattern)?.length ?? 0) / run.length;
    // In random base64 each of these is about 0.4. The last counts what does not start a word.
    return share(/[A-Z]/g) > 0.15 && share(/[a-z]/g) > 0.1 && share(/[A-Z](?![a-z])|[\d+]/g) > 0.17;
}

;// CONCATENATED MODULE: ./src/report/redact.ts



const MASK = '[redacted]';
// Each sees the original text. In a chain of replacements, one could remove the name by which the next knows a secret.
const FINDERS = [findPrivateKeys, findKnownFormats, findAssignedSecrets];
/** Replaces secrets with `[redacted]`. Every line keeps its place, and the time taken is linear in the text. */
function redact(text) {
    let result = '';
    let copied = 0;
    for (const { start, end } of merged(FINDERS.flatMap((find) => find(text)))) {
        result += text.slice(copied, start) + text.slice(start, end).replace(/[^\n]+/g, MASK);
        copied = end;
    }
    return result + text.slice(copied);
}
function merged(spans) {
    const result = [];
    for (const span of spans.toSorted((a, b) => a.start - b.start)) {
        const last = result.at(-1);
        if (last && span.start <= last.end)
            last.end = Math.max(last.end, span.end);
        else
            result.push({ ...span });
    }
    return result;
}

;// CONCATENATED MODULE: ./src/report/clean.ts



// Unseen characters go first, since a colour inside a token hides it from redaction.
// Cutting comes last, since half a secret is no longer recognised.
const MAX_NAME = 300;
/** One redacted line, of any length. */
function cleanLine(text) {
    return redact(visible(text)).replace(/\s+/g, ' ').trim();
}
function cleanName(text) {
    return cutEnd(cleanLine(text), MAX_NAME);
}
/** For text in which `backticks` mark names. */
function cleanProse(text, limit) {
    return cutProse(cleanLine(text), limit);
}
/** Redacts lines together, since a secret can span several, and gives back as many. */
function cleanLines(lines) {
    return redact(lines.map((line) => visible(line).replaceAll('\n', ' ')).join('\n')).split('\n');
}

;// CONCATENATED MODULE: ./src/report/evidence.ts


const MAX_LINES = 12;
const MAX_KEY_LINE = 400;
const MAX_OTHER_LINE = 200;
/** Redacts an excerpt and cuts its text to what fits a screen. Its line numbers still span all of it. */
function buildEvidence(raw, job) {
    return {
        source: cleanName(raw.source),
        line: raw.line,
        ...(raw.column !== undefined && { column: raw.column }),
        startLine: raw.startLine,
        endLine: raw.endLine,
        text: excerptText(raw),
        job,
        ...(raw.step !== undefined && { step: cleanName(raw.step) }),
        ...(raw.url !== undefined && { url: cleanLine(raw.url) }),
    };
}
function excerptText({ lines, keyIndex, focus = '' }) {
    const [cleanFocus = ''] = cleanLines([focus]);
    const first = Math.max(0, Math.min(keyIndex - MAX_LINES / 2, lines.length - MAX_LINES));
    return cleanLines(lines)
        .map((line, index) => cutAround(line.trimEnd(), cleanFocus, index === keyIndex ? MAX_KEY_LINE : MAX_OTHER_LINE))
        .slice(first, first + MAX_LINES)
        .join('\n');
}
/** The lines of an excerpt, with `>` before the key line where the line numbers tell which it is. */
function markedLines({ text, line, startLine, endLine }) {
    const lines = text.split('\n');
    if (lines.length === 1 || lines.length !== endLine - startLine + 1)
        return lines;
    return lines.map((content, index) => `${startLine + index === line ? '>' : ' '} ${content}`.trimEnd());
}

;// CONCATENATED MODULE: ./src/report/group.ts
const ROLE_ORDER = ['cause', 'consequence', 'recovered', 'incidental'];
/** Groups findings by fingerprint and role, in the order of a report. */
function groupFindings(jobs) {
    const groups = new Map();
    for (const { id, findings } of jobs) {
        const verdict = findings.find((finding) => finding.role === 'cause');
        for (const finding of findings) {
            const key = `${finding.role} ${finding.fingerprint}`;
            const occurrence = { job: id, finding, isVerdict: finding === verdict };
            const group = groups.get(key);
            if (group)
                group.push(occurrence);
            else
                groups.set(key, [occurrence]);
        }
    }
    // The sort is stable, so the order that the diagnosis gave settles the rest.
    return [...groups.values()].sort((a, b) => roleRank(a) - roleRank(b) || verdictCount(b) - verdictCount(a));
}
function roleRank([{ finding }]) {
    return ROLE_ORDER.indexOf(finding.role);
}
function verdictCount(group) {
    return group.filter((occurrence) => occurrence.isVerdict).length;
}

;// CONCATENATED MODULE: ./src/report/build.ts




const MAX_TITLE = 200;
const MAX_PARAGRAPH = 1000;
// Above the 256 jobs of a full matrix, so that each keeps its verdict.
const MAX_FINDINGS = 300;
const MAX_EXCERPTS = 3;
const MAX_TESTS = 200;
const MAX_WARNINGS = 100;
/** The one door into a report: all text is redacted here, so that no rendering can leak. */
function buildReport({ run, jobs, warnings, partial }) {
    const groups = groupFindings(jobs.map(({ id, diagnosis }) => ({ id, findings: diagnosis.findings })));
    const kept = groups.slice(0, MAX_FINDINGS);
    return {
        tool: 'faultmark',
        version: 1,
        outcome: build_outcomeOf(jobs, partial),
        partial,
        ...(run && { run: buildRun(run) }),
        jobs: jobs.map(buildJob),
        findings: kept.map(buildFinding),
        warnings: [...buildWarnings(warnings), ...leftOut(groups.length - MAX_FINDINGS, 'finding'), ...testsLeftOut(kept)],
    };
}
function build_outcomeOf(jobs, partial) {
    const outcomes = new Set(jobs.map((job) => job.diagnosis.outcome));
    if (outcomes.has('failed'))
        return 'failed';
    return outcomes.has('passed') && !outcomes.has('unknown') && !partial ? 'passed' : 'unknown';
}
function buildRun({ id, attempt, workflow, headSha, url }) {
    return { id, attempt, workflow: cleanName(workflow), headSha: cleanName(headSha), url: cleanLine(url) };
}
function buildJob({ id, name, url, diagnosis }) {
    return { id, name: cleanName(name), outcome: diagnosis.outcome, ...(url !== undefined && { url: cleanLine(url) }) };
}
function buildFinding(group) {
    const [{ finding: first }] = group;
    const findings = group.map(({ finding }) => finding);
    const tests = build_testsOf(group).slice(0, MAX_TESTS).map(cleanName);
    const location = findings.find((finding) => finding.location)?.location;
    return {
        cause: first.cause,
        rule: cleanName(first.rule),
        role: first.role,
        title: cleanProse(first.title, MAX_TITLE),
        summary: cleanProse(first.summary, MAX_PARAGRAPH),
        advice: cleanProse(first.advice, MAX_PARAGRAPH),
        confidence: first.confidence,
        transient: findings.every((finding) => finding.transient),
        count: findings.reduce((sum, finding) => sum + finding.count, 0),
        jobs: [...new Set(group.map(({ job }) => job))],
        fingerprint: cleanName(first.fingerprint),
        ...(tests.length > 0 && { tests }),
        ...(location && { location: { path: cleanName(location.path), line: location.line } }),
        evidence: bestEvidence(group),
    };
}
function build_testsOf(group) {
    return [...new Set(group.flatMap(({ finding }) => finding.tests))];
}
/** Each job's best excerpt comes before any job's second. */
function bestEvidence(group) {
    return group
        .flatMap(({ job, finding }) => finding.evidence.map((raw, rank) => ({ job, raw, rank })))
        .sort((a, b) => a.rank - b.rank)
        .slice(0, MAX_EXCERPTS)
        .map(({ job, raw }) => buildEvidence(raw, job));
}
function buildWarnings(warnings) {
    const distinct = [...new Set(warnings)];
    return [
        ...distinct.slice(0, MAX_WARNINGS).map((warning) => cleanProse(warning, MAX_PARAGRAPH)),
        ...leftOut(distinct.length - MAX_WARNINGS, 'warning'),
    ];
}
function testsLeftOut(groups) {
    const excess = groups.reduce((sum, group) => sum + Math.max(0, build_testsOf(group).length - MAX_TESTS), 0);
    return leftOut(excess, 'failed test');
}
function leftOut(count, noun) {
    return count > 0 ? [`The report leaves out ${counted(count, `more ${noun}`)}.`] : [];
}

;// CONCATENATED MODULE: ./src/records/clean.ts
/* eslint-disable no-control-regex -- removing control characters is this file's job */
const NEEDS_STRIPPING = /[\0\x07\x08\x0e\x0f\x1b\uFEFF]|\^\[\[/;
const ESCAPES = /(?:\x1b|\^\[)\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[()].|\x1b[=>78M]?/g;
const INVISIBLE = /[\0\x07\x08\x0e\x0f\uFEFF]/g;
/* eslint-enable no-control-regex */
// `gh run view --log` puts job and step before the runner's timestamp; CRI puts stream and tag after it.
const TIMESTAMP = /^(?:[^\t]{1,200}\t[^\t]{1,200}\t)?\[?(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d))\]?(?: std(?:out|err) [FP])?(?: |$)/;
const MARKER = /^##\[([a-z-]+)(?: [^\]]*)?\]|^\[(command)\]/;
const BRACKETED_STREAM = /^\[([a-z][a-z0-9-]*(?: : [a-z0-9][a-z0-9-]*)?|pod\/[\w.-]+\/[\w-]+)\](?: |$)/;
const COMPOSE_STREAM = /^([a-zA-Z][\w.-]*[-_]\d+) +\|(?: |$)/;
const BUILDKIT_STREAM = /^(#\d+) (?:\d+\.\d+(?: |$)|(?=\[[^\]]+\] |DONE |ERROR: |CACHED$|CANCELED$))/;
const NOT_A_STREAM = /^(?:gw\d+|trace|debug|info|notice|warn|warning|err|error|fatal|emerg|crit|success|ok|fail|failed|x)$/;
/** Whether `[label]` can name a step, and is not a log level or an xdist worker. */
function isStreamLabel(label) {
    return !NOT_A_STREAM.test(label);
}
function clean(raw) {
    let text = NEEDS_STRIPPING.test(raw) ? raw.replace(ESCAPES, '').replace(INVISIBLE, '') : raw;
    text = text.trimEnd();
    let stamp = TIMESTAMP.exec(text);
    if (stamp)
        text = text.slice(stamp[0].length);
    text = lastRedraw(text);
    const marker = MARKER.exec(text);
    if (marker)
        text = text.slice(marker[0].length);
    const label = BRACKETED_STREAM.exec(text) ?? COMPOSE_STREAM.exec(text) ?? BUILDKIT_STREAM.exec(text);
    const stream = label?.[1] !== undefined && isStreamLabel(label[1]) ? label[1] : '';
    if (label && stream) {
        text = text.slice(label[0].length);
        const ownStamp = TIMESTAMP.exec(text);
        if (ownStamp)
            text = text.slice(ownStamp[0].length);
        stamp ??= ownStamp;
    }
    return { text, stream, marker: marker?.[1] ?? marker?.[2] ?? '', timestamp: stamp?.[1] ?? '' };
}
function lastRedraw(text) {
    const carriageReturn = text.lastIndexOf('\r');
    return carriageReturn < 0 ? text : text.slice(carriageReturn + 1);
}
const WINDOWS_PATH = /\b[A-Za-z]:\\[^n"']/;
const ESCAPED = /\\+([nt"'])/g;
const UNESCAPED = { n: '\n', t: '\t', '"': '"', "'": "'" };
/** Restores the line breaks and quotes that a `repr` or a JSON logger escaped, however many times over. */
function unescaped(text) {
    if (!text.includes('\\') || WINDOWS_PATH.test(text) || text.includes('\\'.repeat(16)))
        return text;
    return text.replace(ESCAPED, (escape, letter) => UNESCAPED[letter] ?? escape);
}

;// CONCATENATED MODULE: ./src/records/encoding.ts
const SAMPLE_BYTES = 256;
/** Passes bytes through, except that UTF-16, which PowerShell writes, becomes UTF-8. */
async function* asUtf8(source) {
    let head = Buffer.alloc(0);
    let convert = (chunk) => chunk;
    for await (const chunk of source) {
        if (!head) {
            yield convert(chunk);
            continue;
        }
        head = Buffer.concat([head, chunk]);
        if (head.length < SAMPLE_BYTES)
            continue;
        convert = converterFor(head.subarray(0, SAMPLE_BYTES));
        yield convert(head);
        head = undefined;
    }
    if (head)
        yield converterFor(head)(head);
}
function converterFor(sample) {
    const encoding = utf16Encoding(sample);
    if (!encoding)
        return (chunk) => chunk;
    const decoder = new TextDecoder(encoding);
    return (chunk) => Buffer.from(decoder.decode(chunk, { stream: true }));
}
function utf16Encoding(sample) {
    if (sample[0] === 0xff && sample[1] === 0xfe)
        return 'utf-16le';
    if (sample[0] === 0xfe && sample[1] === 0xff)
        return 'utf-16be';
    const nulShare = (parity) => sample.filter((byte, offset) => byte === 0 && offset % 2 === parity).length / (sample.length / 2);
    const [even, odd] = [nulShare(0), nulShare(1)];
    if (odd > 0.6 && even < 0.1)
        return 'utf-16le';
    if (even > 0.6 && odd < 0.1)
        return 'utf-16be';
    return undefined;
}

;// CONCATENATED MODULE: ./src/records/flattened.ts

const ENOUGH_RECORDS = 3;
const STEP_LABEL = /(?<![^ ])\[([a-z][a-z0-9-]{0,62}(?: : [a-z0-9][a-z0-9-]{0,62})?)\](?= |$)/g;
const AGE = String.raw `(?:\d[\dsmhdy]{1,7}|<unknown>|<invalid>)`;
const EVENT = String.raw `${AGE}(?: \(x\d+ over ${AGE}\))? {1,40}(?:Normal|Warning) {1,40}[A-Z]\w{1,60} {1,60}[\w.]{1,80}/`;
const EVENT_ROW = new RegExp(`(?<![^ ])${EVENT}`, 'g');
const NAMESPACED_EVENT_ROW = new RegExp(`(?<![^ ])[a-z0-9-]{1,63} {1,60}${EVENT}`, 'g');
const EVENT_OBJECT = /(?<=[[,] {0,20})\{ {0,20}"(?:apiVersion|metadata|action)":/g;
const STARTS_WITH_TIMESTAMP = /^.{0,3}\d{4}-\d\d-\d\dT[\d:.]+Z /;
const flattened_TIMESTAMP = /(?<= )\d{4}-\d\d-\d\dT[\d:.]{8,18}Z /g;
/** Finds where records began in a line whose line breaks were lost. One instance follows one file. */
class FlattenedLines {
    eventsHaveNamespace = false;
    /** The ascending offsets at which records start in `text`; none when it looks like an ordinary long line. */
    recordStarts(text) {
        for (const find of [timestampStarts, stepStarts, this.eventStarts, eventObjectStarts]) {
            const starts = find(text);
            if (starts.length >= ENOUGH_RECORDS)
                return starts;
        }
        return [];
    }
    eventStarts = (text) => {
        if (!text.includes(' Normal ') && !text.includes(' Warning '))
            return [];
        if (text.includes('LAST SEEN'))
            this.eventsHaveNamespace = /NAMESPACE +LAST SEEN/.test(text);
        return offsetsOf(this.eventsHaveNamespace ? NAMESPACED_EVENT_ROW : EVENT_ROW, text);
    };
}
function timestampStarts(text) {
    return STARTS_WITH_TIMESTAMP.test(text) ? offsetsOf(flattened_TIMESTAMP, text) : [];
}
function eventObjectStarts(text) {
    return text.includes('"involvedObject"') || text.includes('"regarding"') ? offsetsOf(EVENT_OBJECT, text) : [];
}
// Steps run one after another, so a label amid another's run is only something that step printed.
function stepStarts(text) {
    if (!text.includes('] '))
        return [];
    const labels = [...text.matchAll(STEP_LABEL)]
        .map((match) => ({ name: match[1] ?? '', start: match.index }))
        .filter((label) => isStreamLabel(label.name));
    const lastUse = new Map(labels.map((label) => [label.name, label.start]));
    if (labels.length - lastUse.size < ENOUGH_RECORDS - 1)
        return [];
    const starts = [];
    let current = '';
    for (const { name, start } of labels) {
        const interrupts = name !== current && (lastUse.get(current) ?? -1) > start;
        if (interrupts && !name.includes(' : '))
            continue;
        current = name;
        starts.push(start);
    }
    return starts;
}
function offsetsOf(pattern, text) {
    return Array.from(text.matchAll(pattern), (match) => match.index);
}

;// CONCATENATED MODULE: ./src/records/framer.ts

/** A longer record is cut at a space, and goes on as the next record. */
const MAX_RECORD_BYTES = 16 * 1024;
const MAY_BE_FLATTENED_BYTES = 300;
const WINDOW_BYTES = 128 * 1024;
const NEWLINE = 0x0a;
const SPACE = 0x20;
/** Where the records lie in a run of bytes. No string is made for them here. */
class Frames {
    bytes;
    starts = [];
    ends = [];
    lines = [];
    columns = new Map();
    constructor(bytes) {
        this.bytes = bytes;
    }
    add(start, end, line) {
        this.starts.push(start);
        this.ends.push(end);
        this.lines.push(line);
    }
}
/** Cuts a byte stream into records. Where they fall never depends on how the stream was chunked. */
class Framer {
    flattened = new FlattenedLines();
    unframed = Buffer.alloc(0);
    line = 1;
    /** How much of the current line is framed already. */
    lineOffset = 0;
    frame(chunks, isLast) {
        const bytes = Buffer.concat([this.unframed, ...chunks]);
        const frames = new Frames(bytes);
        let start = 0;
        while (start < bytes.length) {
            const newline = bytes.indexOf(NEWLINE, start);
            const end = newline < 0 ? bytes.length : newline;
            while (end - start > WINDOW_BYTES)
                start = this.frameWindow(frames, start, start + WINDOW_BYTES, false);
            if (newline < 0 && !isLast)
                break;
            const isOrdinary = end - start < MAY_BE_FLATTENED_BYTES && this.lineOffset === 0 && newline >= 0;
            if (isOrdinary)
                frames.add(start, end, this.line);
            else
                this.frameWindow(frames, start, end, true);
            this.line++;
            this.lineOffset = 0;
            start = end + 1;
        }
        this.unframed = bytes.subarray(start);
        return frames;
    }
    /** Frames a stretch of one line and says how far it got. Half of an unfinished one is left, as look-ahead. */
    frameWindow(frames, from, to, endsLine) {
        const boundaries = this.boundaries(frames.bytes.toString('latin1', from, to)).map((offset) => from + offset);
        const enough = endsLine ? to : from + WINDOW_BYTES / 2;
        let start = from;
        for (const boundary of [...boundaries, to]) {
            while (start < boundary && start < enough) {
                const end = boundary - start > MAX_RECORD_BYTES ? cutPoint(frames.bytes, start) : boundary;
                const isWholeLine = this.lineOffset === 0 && end === to;
                if (!isWholeLine)
                    frames.columns.set(frames.starts.length, this.lineOffset + 1);
                frames.add(start, end, this.line);
                this.lineOffset += end - start;
                start = end;
            }
        }
        return start;
    }
    boundaries(text) {
        // A file that knows no `\n` ends its lines with `\r`; elsewhere `\r` redraws, unless that makes a record too long.
        if (this.line === 1 || text.length > MAX_RECORD_BYTES) {
            const afterReturns = Array.from(text.matchAll(/\r(?!\r|$)/g), (match) => match.index + 1);
            if (afterReturns.length > 1)
                return afterReturns;
        }
        return this.flattened.recordStarts(text);
    }
}
function cutPoint(bytes, start) {
    const half = start + MAX_RECORD_BYTES / 2;
    const space = bytes.subarray(half, start + MAX_RECORD_BYTES).lastIndexOf(SPACE);
    return space < 0 ? start + MAX_RECORD_BYTES : half + space + 1;
}

;// CONCATENATED MODULE: ./src/records/window.ts


/** The records around the one being visited, kept as bytes until someone asks for one. */
class RecordWindow {
    batches = [];
    visiting = 0;
    /** How many records have been added. */
    size = 0;
    add(frames) {
        if (frames.starts.length === 0)
            return;
        const firstIndex = this.size;
        this.size += frames.starts.length;
        this.batches.push({ frames, firstIndex, endIndex: this.size, records: new Map() });
    }
    batchOf(index) {
        return this.batches.find((batch) => index >= batch.firstIndex && index < batch.endIndex);
    }
    /** Moves the centre of reach to a record. */
    visit(index) {
        this.visiting = index;
        return this.at(index);
    }
    /** Forgets what no visit from `index` on can reach. */
    forgetBefore(index) {
        this.batches = this.batches.filter((batch) => batch.endIndex >= index - REACH.behind);
    }
    // Reach is counted in records, not in what happens to be buffered, so chunking cannot change what a reader sees.
    at(index) {
        if (index < this.visiting - REACH.behind || index > this.visiting + REACH.ahead)
            return undefined;
        const batch = this.batchOf(index);
        if (!batch)
            return undefined;
        const position = index - batch.firstIndex;
        let record = batch.records.get(position);
        if (!record)
            batch.records.set(position, (record = new WindowRecord(this, index, batch.frames, position)));
        return record;
    }
}
class WindowRecord {
    window;
    index;
    line;
    column;
    raw;
    text;
    stream;
    marker;
    timestamp;
    constructor(window, index, frames, position) {
        this.window = window;
        this.index = index;
        this.line = frames.lines[position] ?? 0;
        this.column = frames.columns.get(position);
        this.raw = frames.bytes.toString('utf8', frames.starts[position], frames.ends[position]);
        const cleaned = clean(this.raw);
        this.text = cleaned.text;
        this.stream = cleaned.stream;
        this.marker = cleaned.marker;
        this.timestamp = cleaned.timestamp;
    }
    next() {
        return this.window.at(this.index + 1);
    }
    previous() {
        return this.window.at(this.index - 1);
    }
}

;// CONCATENATED MODULE: ./src/records/scan.ts




const BATCH_BYTES = 256 * 1024;
/** One pass over a log in flat memory. Only flagged records, and the neighbours that a visitor asks for, become strings. */
async function scan(source, prefilter, visitor, batchBytes = BATCH_BYTES) {
    const framer = new Framer();
    const window = new RecordWindow();
    let visited = 0;
    let pending = [];
    let pendingBytes = 0;
    for await (const chunk of asUtf8(source)) {
        for (let offset = 0; offset < chunk.length; offset += batchBytes) {
            const slice = chunk.subarray(offset, offset + batchBytes);
            pending.push(slice);
            pendingBytes += slice.length;
            if (pendingBytes < batchBytes)
                continue;
            window.add(framer.frame(pending, false));
            pending = [];
            pendingBytes = 0;
            visited = visitRange(window, visited, window.size - REACH.ahead, prefilter, visitor);
            window.forgetBefore(visited);
        }
    }
    window.add(framer.frame(pending, true));
    visitRange(window, visited, window.size, prefilter, visitor);
    const last = window.visit(window.size - 1);
    if (last)
        visitor.finish(last);
}
/** Gives the index of the first record that is still to visit. */
function visitRange(window, from, to, prefilter, visitor) {
    let index = from;
    for (let batch = window.batchOf(index); batch && index < to; batch = window.batchOf(index)) {
        const { bytes, starts, ends } = batch.frames;
        for (const end = Math.min(to, batch.endIndex); index < end; index++) {
            const position = index - batch.firstIndex;
            const keywords = prefilter.find(bytes, starts[position] ?? 0, ends[position] ?? 0);
            const record = keywords && window.visit(index);
            if (record)
                visitor.visit(record, keywords);
        }
    }
    return index;
}

;// CONCATENATED MODULE: ./src/records/time.ts
const LEADING_DATE_TIME = /^.{0,60}?(\d{4})[-/](\d\d)[-/](\d\d)[T ](\d\d:\d\d:\d\d)(?:[.,]\d+)?(Z|[+-]\d\d:\d\d)?/;
const LEADING_CLOCK = /^(?:[IWEF]\d{4} |\W{0,2})(\d\d:\d\d:\d\d)\b/;
const HTTP_DATE_HEADER = /\bDate\W{1,10}((?:Mon|Tue|Wed|Thu|Fri|Sat|Sun), \d\d [A-Z][a-z]{2} \d{4} \d\d:\d\d:\d\d GMT)/i;
/** Only times that say "now" count: a date amid a message is as likely to be an expiry. */
function momentOf({ timestamp, text }) {
    const dateTime = timestamp || (HTTP_DATE_HEADER.exec(text)?.[1] ?? leadingDateTime(text));
    if (dateTime !== undefined)
        return parse(dateTime, true);
    const clock = LEADING_CLOCK.exec(text)?.[1];
    return clock === undefined ? undefined : parse(`1970-01-01T${clock}Z`, false);
}
function parse(dateTime, dated) {
    const milliseconds = Date.parse(dateTime);
    return Number.isNaN(milliseconds) ? undefined : { milliseconds, dated };
}
function leadingDateTime(text) {
    const match = LEADING_DATE_TIME.exec(text);
    if (!match || /expir|valid|until|before|after/i.test(match[0]))
        return undefined;
    const [, year = '', month = '', day = '', clock = '', zone = 'Z'] = match;
    return `${year}-${month}-${day}T${clock}${zone}`;
}

;// CONCATENATED MODULE: ./src/rules/match.ts


/** Rules in the order in which to try them: deepest cause first, and as listed within a cause. */
function inPrecedence(rules) {
    return rules.toSorted((a, b) => depthOf(b.cause) - depthOf(a.cause));
}
/** The match of the first rule that fits the text. */
function firstMatch(rules, text) {
    for (const rule of rules) {
        for (const pattern of rule.patterns) {
            const found = pattern.exec(text);
            if (!found)
                continue;
            if (rule.unless?.test(text))
                break;
            const captures = { ...found.groups, host: found.groups?.host ?? hostIn(text) };
            return { rule, captures, title: titleOf(rule, captures), focus: found[0].split('\n', 1)[0] ?? '' };
        }
    }
    return undefined;
}
const CAPTURE = /\{(\w+)\}/g;
function titleOf(rule, captures) {
    const isComplete = (title) => [...title.matchAll(CAPTURE)].every(([, name = '']) => captures[name]);
    const title = rule.titles.find(isComplete) ?? rule.id;
    return title.replace(CAPTURE, (_, name) => captures[name]?.replaceAll('`', "'") ?? '');
}

;// CONCATENATED MODULE: ./src/structure/quotations.ts
const ECHOED_COMMAND = /^(?:\++ ?[\w./'"[(:]|\$ \S)/;
const STACK_FRAME = /^\s+(?:at \S+[ (].*[:)\]]|at \S+:\d+|File ".*", line \d+|from \S+:\d+:in )/;
const NUMBERED_SOURCE = /^[\s>]*\d+ +[|│](?: |$)/;
const quotations_PYTHON_FRAME = /^\s+File ".*", line \d+/;
/** Whether a record, in any log, repeats a command or source code instead of saying what happened. */
function isQuotation(record) {
    const { text } = record;
    if (ECHOED_COMMAND.test(text) || STACK_FRAME.test(text) || NUMBERED_SOURCE.test(text))
        return true;
    return text.startsWith('    ') && quotations_PYTHON_FRAME.test(record.previous()?.text ?? '');
}

;// CONCATENATED MODULE: ./src/diagnosis/observe/boilerplate.ts
// A wrapper passes on the failure of what it ran, and adds nothing on why.
const EXIT_NOTICES = [
    /^Process completed with exit code|^The process '.*' failed with exit code|^Docker (?:build|run) failed with exit code/,
    /^The command .*(?:exited with|failed and exited with) [1-9]|^" exited with [1-9]|^Done\. Your build exited with [1-9]/,
    /^ERROR: (?:Job failed: (?:exit |command terminated)|script returned exit code)|^Finished: (?:FAILURE|UNSTABLE)|^Build step '.*' marked build as/,
    /^task \S+ has failed: "step-|\bcontainer step-\S+ has failed|^Tasks Completed: \d+ \(Failed: [1-9]/,
    /Some steps failed:$|Reporting job state 'failed'|\bStep \S+ failed after \d|wrapped (?:process failed|command): exit status/,
    /^(?:\S*make(?:\.exe)?(?:\[\d+\])?: \*\*\* \[|\S+:\d+: recipe for target .* failed|ninja: build stopped)/,
    /^npm (?:ERR!|error) (?:code (?:ELIFECYCLE|\d+)$|errno \d|Exit status|Test failed|Failed at the|Lifecycle script|command failed)/,
    /^\s*(?:error Command failed with exit code|ELIFECYCLE |ERROR: "\S+" exited with|error: script "\S+" exited with)/,
    /^(?:\[\w+\] )?BUILD FAIL(?:ED|URE)\b|^FAILURE: Build (?:failed|completed with)|^Build FAILED\.|^\*\* \w[\w ]* FAILED \*\*/,
    /^error: (?:could not compile|aborting due to|build failed|test failed, to rerun|Recipe `.*` failed|process didn't exit successfully)/i,
    /^(?:ERROR: )?(?:failed to (?:build|solve): |buildx failed with: ERROR: )*process ".*" did not complete successfully/,
    /^The command '.*' returned a non-zero code|^(?:\W+ )?(?:Error: )?The command exited with status|^\S+ exited with code [1-9]\d*$/,
    /^(?:Error: )?exit (?:status|code):? [1-9]\d*$|^\+ exit [1-9]|^FAIL$|^FAIL\t\S+\s+[\d.]+s$|^command terminated with exit code/,
    /^ERROR: InvocationError|^ERROR: +\S+: commands failed|^ *\S+: (?:FAIL code|exit) [1-9]|evaluation failed :\(/,
];
const FILLER = [
    /^[^\p{L}\p{N}]*$|^travis_(?:time|fold):|^section_(?:start|end):|^\[Pipeline\] |^(?:real|user|sys)\t/u,
    /^Done\. Your build exited|^The command .* exited with 0|^Your build has been stopped|^Cleaning up (?:orphan|project|file)|^Terminate orphan/,
    /^\S*make(?:\[\d+\])?: (?:Leaving directory|\*\*\* Waiting for unfinished|Target .* not remade)/,
    /^npm (?:ERR!|error)(?: *$| +(?:[\w@/.-]+@\S+ \S+: `|This is (?:probably not|most likely)|A complete log|\S+debug(?:-\d)?\.log|path |command |workspace |location |in workspace|at location|argv |node v|npm +v|Linux |Darwin ))/,
    /^npm ERR! +(?:Make sure you have|If you do,|not with npm itself|Tell the author|You can get|npm (?:bugs|owner)|Or if that|There is likely|Please include)/,
    /^npm WARN|^info Visit https:\/\/yarnpkg|^warning: build failed, waiting|^To learn more, run the command again|^For more information about this error/,
    /^\[(?:ERROR|INFO)\](?: *$| -+$| (?:-> )?\[Help \d\]| To see the full stack| Re-run Maven| For more information about| After correcting| +mvn <| Total time| Finished at| Final Memory)/,
    /^\* (?:Try:|Get more help)|^(?:> )?(?:Run with --|Get more help at)|^\d+ actionable tasks?:|^Deprecated Gradle features|^You can use '--warning-mode/,
    /^Node\.js v\d+|^\(See full trace by running|^note: [Rr]un with `RUST_BACKTRACE/,
];
const joined = (patterns) => new RegExp(patterns.map(({ source }) => source).join('|'), 'u');
const ANY_EXIT_NOTICE = joined(EXIT_NOTICES);
const ANY_FILLER = joined(FILLER);
/** Whether a record says only that something exited badly. */
function isExitNotice({ text }) {
    return ANY_EXIT_NOTICE.test(text);
}
/** Whether a record is what a wrapper prints after any failure, whatever the cause. */
function isBoilerplate(record) {
    return record.marker === 'endgroup' || ANY_FILLER.test(record.text) || isExitNotice(record);
}

;// CONCATENATED MODULE: ./src/diagnosis/observe/circumstances.ts

const RETRY = /\bretry(?:ing)?\b|\bwill (?:be )?retr|\btry(?:ing)? again in\b|\btries remaining\b|\b(?:attempt|try) #?\d/i;
/** Whether the program said, there or right beside it, that it would try again. */
function isRetried(record) {
    return RETRY.test(record.text) || findAmong([...preceding(record, 1), ...following(record, 2)], RETRY) !== undefined;
}
const FAILS_TO_START = /\binit[ -]?containers?\b|\binitiali[sz](?:er|ation|ing)\b|\b(?:at|during|on) (?:start-?up|boot)|\bstart-?up (?:fail|error)|\bbootstrap(?:ping)? fail|\b(?:failed|unable|could not|cannot|error)(?: to| while)? (?:start|initiali[sz]e)(?:ing)?\b|\[emerg\]/i;
const INIT_CONTAINER = /(?:^|[/_ -])init(?:iali[sz]er|-?container)?(?:$|[/_. -])/i;
// git says this of every repository that it makes or clones.
const NOT_A_SERVICE = /\b(?:repository|submodule|backend|provider plugins|modules)\b/i;
/** Whether an error came while a service, a client or an init container was starting. */
function isAtStartUp(record, source) {
    if (INIT_CONTAINER.test(record.stream) || INIT_CONTAINER.test(source))
        return true;
    const nearby = [record, ...preceding(record, 4), ...following(record, 3)];
    return nearby.some(({ text }) => FAILS_TO_START.test(text) && (text === record.text || !NOT_A_SERVICE.test(text)));
}
const ASSERTION = /\bassert|\bexpect(?:s|ed|ing)?\b(?<!unexpected)|\bshould\b|^\s*(?:E\s+)?(?:Received|Actual|got|want)\b|^(?:E\s+|\s*)[-+] /i;
const UNEXPECTED_ERROR = /\bunexpected error\b|\bno error\b|\bnot to have occurred\b|\bExpected success\b/i;
/** Whether a line of a test's failure compares values, so that an error it mentions is only test data. */
function isAssertion(text) {
    const head = text.slice(0, 200);
    return ASSERTION.test(head) && !UNEXPECTED_ERROR.test(head);
}
const WAITING = /\b[Ww]aiting for\b|\b(?:rollout status|wait) .*--timeout/;
/** Where an error's excerpt begins: on the line before it, if that says what was being waited for. */
function withLeadIn(record) {
    return findAmong(preceding(record, 1), WAITING) ?? record;
}

;// CONCATENATED MODULE: ./src/diagnosis/observe/wording.ts
const ALARM_KEYWORDS = [
    ...['error', 'erro[', 'fail', 'fatal', 'exception', 'panic', 'abort', 'crash', 'err!', 'not ok', 'critical'],
    ...['cannot', "can't", 'could not', "couldn't", 'unable to', 'not found', 'no such', 'not exist', 'denied'],
    ...[
        'invalid',
        'missing',
        'expected',
        'undefined',
        'unknown',
        'timed out',
        'exceeded',
        'mismatch',
        '✗',
        '✖',
        '✘',
        '❌',
    ],
];
const ERROR_LABEL = /^\W{0,8}(?:error|fatal|fail|failed|failure|panic|critical|erro|not ok)\b(?![-./_=]\w)|^\s*(?:E: |[✗✖✘❌])|[\s[]\b(?:ERROR|FATAL|FAIL|FAILED|FAILURE)\b(?![-./_=]\w)|: (?:fatal )?error\b|\b\w+(?:Error|Exception)(?::| at | in )|\blevel"?[=:] ?"?(?:error|fatal)/;
const ERROR_LABEL_ANY_CASE = /^\W{0,8}(?:[\w-]+ ){0,2}(?:error|fatal|failure)(?:\[\w+\])?(?::|\]| at )/i;
const COMPLAINT = /(?<![-./_\w])(?:failed|fails|cannot|can't|could not|couldn't|unable to|not found|no such|not exist|denied|timed out|aborted|crashed|exceeded|an error|unexpected|invalid|mismatch)(?![-/_\w]|\.\w)/i;
const MENTION = /(?<![-./_\w])(?:errors?|fail(?:ure|ing)?s?|fatal|exception|missing|expected|undefined|unknown)(?![-/_\w]|\.\w)/i;
const ALL_CLEAR = /^\W{0,8}(?:ok|pass|passed|skip|skipped|xfail|checking|compiling|downloading|downloaded|installing|unpacking|setting up)\b|^\s*[✓✔√]|(?:\.\.\.|\s{2}) ?(?:ok|passed|skipped|ignored)\b|\b(?:PASSED|SKIPPED|STARTED)\b|^=== (?:RUN|PAUSE|CONT)|\(ignored\)$/i;
const ZERO_COUNTS = /\b(?:0|no) (?:tests? )?(?:errors?|failures?|failed|failing)\b|\b(?:errors?|failures?|failed|fail)"?[:=] *(?:0|null|false|nil)\b/gi;
const WARNING = /^.{0,80}?(?:(?<![-./_\w])(?:warn|warning|notice|deprecated|deprecation)\b(?![-./_]\w)|\bDEBUG\b|\w+Warning: )|^W\d{4} |^W: /i;
const ERROR_FIRST = /^.{0,60}?\b(?:error|fatal)\b.*\bwarn/i;
const HEAD = 300;
function alarmOf({ text, marker }) {
    if (marker === 'error')
        return 3;
    const head = text.slice(0, HEAD).replace(ZERO_COUNTS, '');
    if (marker === 'warning' || ALL_CLEAR.test(head) || isWarning(head))
        return 0;
    if (ERROR_LABEL.test(head) || ERROR_LABEL_ANY_CASE.test(head))
        return 3;
    if (COMPLAINT.test(head))
        return 2;
    return MENTION.test(head) ? 1 : 0;
}
/** Whether the program itself rated the line as less than an error. */
function isWarning(text) {
    const head = text.slice(0, HEAD);
    return WARNING.test(head) && !ERROR_FIRST.test(head);
}

;// CONCATENATED MODULE: ./src/diagnosis/observe/passages.ts





const LONGEST_PASSAGE = 200;
const LONGEST_ENDING = 12;
/** The passage that opens with `first`: it goes on through indented details and further complaints. */
function passageFrom(first) {
    let [key, last, alarm] = [first, first, alarmOf(first)];
    const indent = indentOf(first.text);
    for (const next of following(first, LONGEST_PASSAGE)) {
        const gap = next.index - last.index - 1;
        if (next.text === '' && gap < 1)
            continue;
        if (isBoilerplate(next) || next.marker === 'group' || /^[$+] /.test(next.text))
            break;
        const nextAlarm = isQuotation(next) ? 0 : alarmOf(next);
        const isDetail = indentOf(next.text) > indent || last.text.endsWith(':');
        if (!isDetail && nextAlarm < (gap > 0 ? 3 : 1))
            break;
        if (nextAlarm > alarm || (key === last && isBareHeading(key)))
            key = next;
        if (nextAlarm > alarm)
            alarm = nextAlarm;
        last = next;
    }
    return { first, last, key, alarm };
}
function isBareHeading({ text }) {
    return text.endsWith(':') && text.trim().split(' ').length <= 3;
}
/** Looks back from the last record of a scope that began at index `start`. */
function endingOf(last, start) {
    const backwards = [last, ...preceding(last)].filter(({ index }) => index >= start);
    const spoken = backwards.findIndex((record) => !isBoilerplate(record) || isCommand(record));
    const notices = (spoken < 0 ? backwards : backwards.slice(0, spoken)).filter(isExitNotice);
    const hasExitNotice = notices.length > 0;
    const paragraph = [];
    for (const record of spoken < 0 ? [] : backwards.slice(spoken, spoken + LONGEST_ENDING)) {
        if (isBoilerplate(record) || isCommand(record))
            break;
        paragraph.push(record);
    }
    const [final] = paragraph;
    if (!final) {
        const key = notices.at(-1) ?? last;
        return { excerpt: excerptOf(key), stop: key.index, alarm: 0, isSilent: true, hasExitNotice };
    }
    const key = paragraph.reduce((best, record) => (alarmOf(record) > alarmOf(best) ? record : best));
    const excerpt = excerptOf(key, paragraph.at(-1), final);
    return { excerpt, stop: final.index, alarm: alarmOf(key), isSilent: false, hasExitNotice };
}
function isCommand(record) {
    return record.marker === 'endgroup'
        ? /^(?:shell: |with:|env:|\s)/.test(record.previous()?.text ?? '')
        : record.text.startsWith('$ ');
}

;// CONCATENATED MODULE: ./src/diagnosis/observe/sightings.ts




const MOST_SIGHTINGS = 4000;
class Sightings {
    byKey = new Map();
    list = new BoundedList(MOST_SIGHTINGS, (sighting) => sighting.match.rule.strength === 'weak' || hasPassed(sighting));
    get lost() {
        return this.list.lost;
    }
    add(sighting) {
        const key = sightings_keyOf(sighting);
        const known = this.byKey.get(key);
        if (known) {
            fold(known, sighting);
            return;
        }
        this.byKey.set(key, sighting);
        for (const shed of this.list.push(sighting))
            this.byKey.delete(sightings_keyOf(shed));
    }
    [Symbol.iterator]() {
        return this.list[Symbol.iterator]();
    }
}
function sightings_keyOf({ match, cause, scopes, failure, isWarning, teardown, event }) {
    const subject = event ? [event.object.namespace, event.object.name, event.reason] : [teardown?.resource, !teardown];
    const place = [...scopes.map(({ id }) => id), failure?.start];
    return [match.rule.id, cause, shapeOf(match.title), isWarning, ...subject, ...place].join('\n');
}
function fold(known, next) {
    known.count += next.count;
    known.last = next.last;
    known.end = next.end;
    known.isRetried ||= next.isRetried;
    if (next.alarm > known.alarm)
        known.alarm = next.alarm;
    if (next.earliest && next.earliest.milliseconds < (known.earliest?.milliseconds ?? Infinity))
        known.earliest = next.earliest;
    if (next.latest && next.latest.milliseconds > (known.latest?.milliseconds ?? -Infinity))
        known.latest = next.latest;
    if (known.teardown && next.teardown)
        known.teardown.attempts += next.teardown.attempts;
    if (known.event && next.event && mayBeAfter(next.event.occasion, known.event.occasion)) {
        known.event.occasion = next.event.occasion;
    }
}

;// CONCATENATED MODULE: ./src/diagnosis/observe/teardown.ts



const REMOVAL = /delet(?!ed\b)|tear(?:ing)?[ _-]?down|clean(?:ing)?[ _-]?up|destroy|uninstall|deprovision|undeploy|decommission|terminate-?instances|\b(?:remov|purg|terminat|releas)ing\b|\b(?:to|not|n't) (?:remove|purge|terminate)\b|\b(?:s3|gsutil|storage) r[mb]\b/i;
const OTHER_WORK = /\b(?:creating|applying|pushing|pulling|uploading|downloading|deploying|installing|publishing|apply|push|login)\b/i;
// Before each command's own error, kubectl logs the same refusal for every discovery call.
const DISCOVERY_ECHO = /^E\d{4} [\d:.]+ +\d+ memcache\.go/;
const teardown_NAME = String.raw `["'\x60]?(?<name>[A-Za-z0-9][\w.:/@-]*[A-Za-z0-9])`;
const FLAGS = String.raw `(?: +(?:(?:-n|--namespace|--context|--kubeconfig) +\S+|-\S+))*`;
const NOUNS = String.raw `(?:(?:of|the|resource|group|release|cluster|namespace|stack|service|deployment|bucket|instance|environment|pod|endpoint|model|inference|test)s? )*`;
const RESOURCE = [
    new RegExp(String.raw `\b(?:kubectl|oc)${FLAGS} +delete${FLAGS} +(?:(?<kind>[a-z][\w.]*) +(?!-))?${teardown_NAME}`),
    new RegExp(String.raw `\bhelm${FLAGS} +(?:uninstall|delete)${FLAGS} +${teardown_NAME}`),
    new RegExp(String.raw `(?:delete|destroy|terminate).* --(?:[a-z]+-)?(?:name|ids?|bucket|cluster)[= ]${teardown_NAME}`),
    new RegExp(String.raw `\bgcloud .* delete ${teardown_NAME}`),
    /^\W*(?<name>[\w.[\]"-]+): (?:Still d|D)estroying\.\.\./,
    /\b[Dd]eleting [\w ]{1,60} \((?<name>[^)\s]+)\)/,
    /\b(?:DELETE|Delete) "?(?:https?:\/\/[^/\s]+)?(?<name>\/[^\s"?:,]+)/,
    new RegExp(String.raw `\b(?:delet(?:e|ing|ion)|tear(?:ing)? ?down|clean(?:ing)? ?up|destroy(?:ing)?|uninstall(?:ing)?|remov(?:e|ing)) ${NOUNS}(?:\w+ (?=["']))?${teardown_NAME}`, 'i'),
];
const NEARBY = { lines: 8, records: 80 };
const SAME_LOOP_RECORDS = 40;
/** Follows one log's rejected credentials, to tell which belong to a teardown and where each attempt begins. */
class TeardownTracker {
    previous;
    observe(record, scopes) {
        const { previous } = this;
        const continues = previous !== undefined && previous.step === scopes[0] && record.index - previous.index <= SAME_LOOP_RECORDS;
        const leadIn = leadInOf(record, previous?.index ?? -1);
        const announcements = leadIn.filter((text) => REMOVAL.test(text));
        const nearestWork = leadIn.find((text) => REMOVAL.test(text) || OTHER_WORK.test(text));
        const ownWords = [record.text, ...framesAfter(record)].filter((text) => REMOVAL.test(text));
        const scopeNames = scopes.map(({ name }) => name).filter((name) => REMOVAL.test(name));
        const isRemoval = nearestWork === undefined ? continues || scopeNames.length > 0 : REMOVAL.test(nearestWork);
        if (!isRemoval && ownWords.length === 0) {
            this.previous = undefined;
            return undefined;
        }
        const resource = resourceIn([...ownWords, ...announcements]) ?? (continues ? previous.resource : resourceIn(scopeNames));
        const isEcho = DISCOVERY_ECHO.test(record.text);
        const shape = shapeOf(resource === undefined ? record.text : record.text.replaceAll(resource, ''));
        const isNewAttempt = !isEcho &&
            (!continues ||
                ['', shape].includes(previous.opening) ||
                resource !== previous.resource ||
                announcements.some((text) => !/^\s/.test(text)));
        const opening = isNewAttempt ? shape : isEcho ? '' : (previous?.opening ?? '');
        this.previous = { index: record.index, step: scopes[0], opening, resource };
        return { isNewAttempt, resource };
    }
}
/** The lines that led up to a record, nearest first. A stack trace between does not count against how near they are. */
function leadInOf(record, since) {
    const texts = [];
    let lines = 0;
    for (const before of preceding(record, NEARBY.records)) {
        if (before.index <= since || lines >= NEARBY.lines)
            break;
        texts.push(before.text.slice(0, 500));
        if (/\w/.test(before.text) && !(before.text.startsWith(' ') && isQuotation(before)))
            lines++;
    }
    return texts;
}
function framesAfter(record) {
    return [...following(record, 20)].map(({ text }) => text).filter((text) => /^\s+at /.test(text));
}
function resourceIn(texts) {
    for (const pattern of RESOURCE) {
        for (const text of texts) {
            const { kind, name } = pattern.exec(text)?.groups ?? {};
            if (name === undefined)
                continue;
            // After a plain verb, only something spelt like a name is one: "clean up pipeline" names nothing.
            const isProse = pattern === RESOURCE.at(-1) && /^[A-Za-z]+$/.test(name) && !new RegExp(`["']${name}|${name}\\.*$`).test(text);
            if (!isProse)
                return kind === undefined ? name : `${kind}/${name}`;
        }
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/diagnosis/observe/observe.ts















const observe_MOST = { clues: 400, endings: 200 };
const WHOLE_PASSAGE_RECORDS = 40;
/** Reads a log once, and keeps what a verdict could rest on. */
async function observe(source, bytes, vocabulary, batchBytes) {
    const observer = new Observer(source, vocabulary);
    await scan(bytes, vocabulary.prefilter, observer, batchBytes);
    return observer.observations();
}
class Observer {
    source;
    vocabulary;
    outline = new Outline(this);
    readers;
    sightings = new Sightings();
    clues = new BoundedList(observe_MOST.clues, hasPassed);
    timelines = new Timelines();
    teardown = new TeardownTracker();
    endings = new Map();
    passage;
    ending;
    constructor(source, vocabulary) {
        this.source = source;
        this.vocabulary = vocabulary;
        this.readers = vocabulary.formats.map((format) => format.open(this.outline));
    }
    visit(record, keywords) {
        const { formats, rules, mayAlarm } = this.vocabulary.audienceOf(keywords);
        for (const [index, reader] of this.readers.entries()) {
            if (formats.has(index))
                reader.read(record);
            if (reader.quotes?.(record))
                return;
        }
        if ((!mayAlarm && rules.length === 0) || isQuotation(record))
            return;
        const match = rules.length > 0 ? firstMatch(rules, unescaped(record.text)) : undefined;
        if (match)
            this.addSighting(match, record);
        else if (mayAlarm && !this.isInPassage(record))
            this.addClue(record);
    }
    finish(last) {
        for (const reader of this.readers)
            reader.finish?.(last);
        this.outline.end('step', last);
        this.ending = endingOf(last, 0);
    }
    scopeEnded(scope, last) {
        if (this.endings.size < observe_MOST.endings)
            this.endings.set(scope, endingOf(last, scope.start));
    }
    clusterEvent(event) {
        this.timelines.add(event);
        const { object, reason, message, count, time, first, last } = event;
        const text = `${reason}: ${message}`;
        const match = firstMatch(this.vocabulary.rulesFor(text), text);
        // Controllers report many passing troubles as events; only what is sure to stop a workload counts.
        if (!match || !(match.rule.cause.startsWith('k8s.') || match.rule.strength === 'decisive'))
            return;
        const excerpt = excerptOf(first, first, last);
        this.sightings.add({
            match,
            rank: this.vocabulary.rules.indexOf(match.rule),
            cause: match.rule.cause,
            scopes: this.outline.scopesOf(first),
            first: excerpt,
            last: excerpt,
            end: last.index,
            count,
            alarm: 3,
            isWarning: false,
            isRetried: false,
            event: { object, reason, message, occasion: { time, index: first.index } },
        });
    }
    observations() {
        const { source, outline, timelines, endings, ending } = this;
        const lost = this.sightings.lost + outline.failures.lost;
        const warnings = [
            ...(lost > 0 ? [`${source}: too many different errors to keep; ${lost} from its middle were left out.`] : []),
            ...(timelines.isFull ? [`${source}: too many Kubernetes objects; only the first were followed.`] : []),
        ];
        return {
            source,
            outline,
            sightings: [...this.sightings],
            clues: [...this.clues],
            timelines,
            endings,
            ending,
            warnings,
        };
    }
    isInPassage(record) {
        return (this.passage !== undefined &&
            record.index <= this.passage.last.index &&
            record.stream === this.passage.first.stream);
    }
    addClue(record) {
        if (this.outline.failureAt(record) || alarmOf(record) === 0 || isBoilerplate(record))
            return;
        const { first, last, key, alarm } = (this.passage = passageFrom(record));
        this.clues.push({
            excerpt: excerptOf(key, first, last),
            end: last.index,
            alarm,
            scopes: this.outline.scopesOf(record),
        });
    }
    addSighting(match, record) {
        const failure = this.outline.failureAt(record);
        if (failure?.kind === 'test' && isAssertion(record.text))
            return;
        if (!this.passage || !this.isInPassage(record))
            this.passage = passageFrom(record);
        const { first, last, alarm } = this.passage;
        const isShort = last.index - first.index <= WHOLE_PASSAGE_RECORDS;
        const excerpt = isShort
            ? excerptOf(record, alarmOf(first) === 3 && first !== record ? first : withLeadIn(record), last)
            : excerptOf(record);
        const scopes = this.outline.scopesOf(record);
        const { cause } = match.rule;
        const rejection = cause === 'auth.unauthorized' ? this.teardown.observe(record, scopes) : undefined;
        const moment = momentOf(record);
        this.sightings.add({
            match,
            rank: this.vocabulary.rules.indexOf(match.rule),
            cause: cause === 'tls.verification' && isAtStartUp(record, this.source) ? 'tls.init-failure' : cause,
            scopes,
            failure,
            first: excerpt,
            last: excerpt,
            end: isShort ? last.index : record.index,
            count: 1,
            alarm,
            isWarning: record.marker === 'warning' || isWarning(record.text),
            isRetried: isRetried(record),
            earliest: moment,
            latest: moment,
            teardown: rejection && { attempts: Number(rejection.isNewAttempt), resource: rejection.resource },
        });
    }
}

;// CONCATENATED MODULE: ./src/records/prefilter.ts
// The one tuned loop: every byte of every log passes through `Prefilter.find`, and little else touches them all.
// It is an Aho-Corasick automaton flattened into a table, so a byte costs two look-ups and one comparison.
const ESCAPE = 0x1b;
const CARET = 0x5e;
const BRACKET = 0x5b;
// Bytes that no keyword holds share class 0. A NUL leaves the state alone; ESC and `^` may open a colour code.
const OTHER_CLASS = 0;
const NUL_CLASS = 1;
const ESCAPE_CLASS = 2;
// A table entry is the next state, with the top bit set when there is more to do than go there.
const NOTABLE = 0x8000;
const STATE_BITS = 0x7fff;
const AT_ESCAPE = 0xffff;
/** Says which keywords a run of bytes holds, blind to ASCII case, colour codes and NULs. */
class Prefilter {
    classOf = new Uint8Array(256);
    classCount;
    table;
    /** For each state, the keywords that end there. */
    endings = [];
    lastSeenIn;
    searches = 0;
    constructor(keywords) {
        const encoded = keywords.map((keyword) => Buffer.from(keyword.replace(/[A-Z]/g, (letter) => letter.toLowerCase())));
        const stateLimit = encoded.reduce((sum, keyword) => sum + keyword.length, 1);
        this.classCount = this.assignClasses(encoded);
        this.table = new Uint16Array(Math.min(stateLimit, STATE_BITS) * this.classCount);
        this.lastSeenIn = new Float64Array(keywords.length);
        this.addTransitions(this.buildTrie(encoded));
    }
    /** The indexes of the keywords in `bytes` from `start` up to `end`, each once; undefined when there is none. */
    find(bytes, start, end) {
        const { table, classOf, classCount } = this;
        const search = ++this.searches;
        let found;
        let state = 0;
        for (let at = start; at < end; at++) {
            // eslint-disable-next-line @typescript-eslint/no-non-null-assertion -- in range by construction; a check here costs speed
            const entry = table[state * classCount + classOf[bytes[at]]];
            if (entry < NOTABLE) {
                state = entry;
            }
            else if (entry === AT_ESCAPE) {
                const last = lastByteOfColourCode(bytes, at, end);
                if (last === at)
                    state = 0;
                at = last;
            }
            else {
                state = entry & STATE_BITS;
                for (const keyword of this.endings[state] ?? []) {
                    if (this.lastSeenIn[keyword] === search)
                        continue;
                    this.lastSeenIn[keyword] = search;
                    (found ??= []).push(keyword);
                }
            }
        }
        return found;
    }
    assignClasses(keywords) {
        const { classOf } = this;
        classOf[0] = NUL_CLASS;
        classOf[ESCAPE] = classOf[CARET] = ESCAPE_CLASS;
        let count = ESCAPE_CLASS + 1;
        for (const keyword of keywords) {
            for (const byte of keyword) {
                if (classOf[byte] === OTHER_CLASS)
                    classOf[byte] = count++;
                else if ((classOf[byte] ?? 0) <= ESCAPE_CLASS)
                    throw new Error(`Unusable keyword: ${keyword.toString()}`);
            }
        }
        classOf.copyWithin(0x41, 0x61, 0x7b);
        return count;
    }
    /** Gives, for each state, its children as alternating byte classes and states. */
    buildTrie(keywords) {
        const children = [[]];
        keywords.forEach((keyword, index) => {
            let state = 0;
            for (const byte of keyword) {
                const byteClass = this.classOf[byte] ?? OTHER_CLASS;
                const cell = state * this.classCount + byteClass;
                if (this.table[cell] === 0) {
                    if (children.length === STATE_BITS)
                        throw new Error('Too many keywords for the prefilter');
                    this.table[cell] = children.length;
                    children[state]?.push(byteClass, children.length);
                    children.push([]);
                }
                state = this.table[cell] ?? 0;
            }
            ;
            (this.endings[state] ??= []).push(index);
        });
        return children;
    }
    /** Breadth first, each state's row is its fallback's row with its own children written over it. */
    addTransitions(children) {
        const { table, classCount, endings } = this;
        const fallbacks = new Uint16Array(children.length);
        const queue = [0];
        for (const state of queue) {
            const row = state * classCount;
            const fallbackRow = (fallbacks[state] ?? 0) * classCount;
            table.copyWithin(row, fallbackRow, fallbackRow + classCount);
            table[row + NUL_CLASS] = state;
            table[row + ESCAPE_CLASS] = AT_ESCAPE;
            const edges = children[state] ?? [];
            for (let edge = 0; edge < edges.length; edge += 2) {
                const cell = row + (edges[edge] ?? 0);
                const child = edges[edge + 1] ?? 0;
                const fallback = state === 0 ? 0 : (table[cell] ?? 0) & STATE_BITS;
                fallbacks[child] = fallback;
                const inherited = endings[fallback];
                if (inherited)
                    endings[child] = [...(endings[child] ?? []), ...inherited];
                table[cell] = endings[child] ? child | NOTABLE : child;
                queue.push(child);
            }
        }
    }
}
/** Where the colour code at `start` ends, be it real or spelt `^[`; `start` itself when there is none. */
function lastByteOfColourCode(bytes, start, end) {
    let at = start + 1;
    if (bytes[start] === CARET && bytes[at++] !== BRACKET)
        return start;
    if (bytes[at] !== BRACKET)
        return start;
    for (at++; at < end; at++) {
        const byte = bytes[at] ?? 0;
        if (byte >= 0x40 && byte <= 0x7e)
            return at;
        if (byte < 0x30 || byte > 0x3f)
            break;
    }
    return start;
}

;// CONCATENATED MODULE: ./src/diagnosis/observe/vocabulary.ts


const MOST_REMEMBERED = 5000;
/** The keywords of all formats and rules in one prefilter. Build it once, and use it for every log. */
class Vocabulary {
    formats;
    rules;
    prefilter;
    listeners = [];
    audiences = new Map();
    constructor(formats, rules) {
        this.formats = formats;
        this.rules = rules;
        const indexes = new Map();
        const listenersOf = (keyword) => {
            const index = indexes.get(keyword) ?? indexes.size;
            indexes.set(keyword, index);
            return (this.listeners[index] ??= { formats: [], rules: [], mayAlarm: false });
        };
        for (const [index, format] of formats.entries())
            for (const word of format.keywords)
                listenersOf(word).formats.push(index);
        for (const [index, rule] of rules.entries())
            for (const word of rule.keywords)
                listenersOf(word).rules.push(index);
        for (const word of ALARM_KEYWORDS)
            listenersOf(word).mayAlarm = true;
        this.prefilter = new Prefilter([...indexes.keys()]);
    }
    /** `keywords` are the indexes that the prefilter gave. */
    audienceOf(keywords) {
        const key = keywords.length === 1 ? (keywords[0] ?? 0) : keywords.join();
        let audience = this.audiences.get(key);
        if (!audience) {
            const listeners = keywords.flatMap((keyword) => this.listeners[keyword] ?? []);
            const rules = [...new Set(listeners.flatMap((each) => each.rules))].sort((a, b) => a - b);
            audience = {
                formats: new Set(listeners.flatMap((each) => each.formats)),
                rules: rules.flatMap((index) => this.rules[index] ?? []),
                mayAlarm: listeners.some((each) => each.mayAlarm),
            };
            if (this.audiences.size < MOST_REMEMBERED)
                this.audiences.set(key, audience);
        }
        return audience;
    }
    rulesFor(text) {
        const bytes = Buffer.from(text);
        return this.audienceOf(this.prefilter.find(bytes, 0, bytes.length) ?? []).rules;
    }
}

;// CONCATENATED MODULE: ./src/rules/catalogue/connections.ts
const connections = [
    {
        id: 'network.refused',
        cause: 'network.connection',
        strength: 'ordinary',
        transient: true,
        keywords: ['refused', 'Failed to connect to'],
        patterns: [
            /\bThe connection to the server (?<host>[\w.-]{1,253})(?::\d+)? was refused/,
            /\bconnection refused\b|\bECONNREFUSED\b|\bactively refused it\b/i,
            /\bFailed to connect to (?<host>[\w.-]{1,253}) port \d+/,
        ],
        titles: ['`{host}` refused the connection', 'A connection was refused'],
        meaning: 'Nothing was listening at that address.',
        advice: 'Check that the service was started and is still running, and wait for it to be ready before calling it.',
        examples: {
            match: ['dial tcp 127.0.0.1:5432: connect: connection refused', 'Error: connect ECONNREFUSED 127.0.0.1:6379'],
            ignore: ['The linker refused the flag'],
        },
    },
];

;// CONCATENATED MODULE: ./src/rules/catalogue/credentials.ts
const credentials = [
    {
        id: 'auth.expired',
        cause: 'auth.unauthorized',
        strength: 'ordinary',
        keywords: ['expired', 'AADSTS700024', 'invalid_grant', 'Reauthentication '],
        patterns: [
            /\b(?:ExpiredToken(?:Exception)?|RequestExpired|ExpiredAuthenticationToken|TokenRefreshRequired|ACCESS_TOKEN_EXPIRED)\b/,
            /\b(?:token|credentials?|session|client secret keys?)(?: [\w'"-]{1,40}){0,6} (?:has|have|is|are) (?:been )?expired\b/i,
            /\b(?:token|credentials|session) expired\b|\bexpired (?:access |bearer |auth )?(?:token|credentials)\b/i,
            /\bAADSTS700024\b|\binvalid_grant\b|\bReauthentication (?:is needed|failed|required)\b/,
        ],
        unless: /\b(?:if|when|once|whether|after) (?:the |your |a )?(?:token|credentials?|session)\b|\brefreshing\.{0,3}$/i,
        titles: ['The credentials for `{host}` have expired', 'The credentials have expired'],
        meaning: 'The credentials were valid once, but had run out by the time of this call.',
        advice: 'Renew the credentials. If they are issued when the job starts, log in again before this step or ask for a lifetime that outlasts the job.',
        examples: {
            match: [
                'An error occurred (ExpiredToken) when calling the DeleteStack operation: The security token included in the request is expired',
                'Error: deleting EC2 Subnet (subnet-0a1b): operation error EC2: DeleteSubnet, https response error StatusCode: 403, api error RequestExpired: Request has expired.',
                'ERROR: AADSTS700024: Client assertion is not within its valid time range.',
                "ERROR: (gcloud.container.clusters.delete) There was a problem refreshing your current auth tokens: ('invalid_grant: Invalid JWT Signature.')",
                'Error when retrieving token from sso: Token has expired and refresh failed',
                'denied: Your authorization token has expired. Reauthenticate and try again.',
            ],
            ignore: [
                'undefined: deleteExpiredTokens',
                'Run the login again if your token has expired',
                'cache entry expired',
            ],
        },
    },
    {
        id: 'auth.kubernetes',
        cause: 'auth.unauthorized',
        strength: 'ordinary',
        keywords: ['Unauthorized', 'provide credentials', 'must be logged in'],
        patterns: [
            /\bYou must be logged in to the server\b|\bthe server has asked for the client to provide credentials\b/,
            /\bError from server \(Unauthorized\)|"reason": ?"Unauthorized", ?"code": ?401/,
            /\bKubernetesClientException\b.{0,400}\bUnauthorized\b|\bkubernetes\.[\w.]*Unauthorized/,
        ],
        titles: ['The Kubernetes API rejected the credentials (401)'],
        meaning: "The cluster's API did not accept the token or client certificate.",
        advice: 'Renew the kubeconfig or service-account token. Cloud and projected tokens last an hour or less, so fetch a new one before a late step.',
        examples: {
            match: [
                'error: You must be logged in to the server (Unauthorized)',
                'Error: Kubernetes cluster unreachable: the server has asked for the client to provide credentials',
                'HTTP response body: {"kind":"Status","apiVersion":"v1","status":"Failure","message":"Unauthorized","reason":"Unauthorized","code":401}',
            ],
            ignore: ['func IsUnauthorized(err error) bool'],
        },
    },
    {
        id: 'auth.cloud',
        cause: 'auth.unauthorized',
        strength: 'ordinary',
        keywords: [
            ...['InvalidClientTokenId', 'UnrecognizedClient', 'InvalidAccessKeyId', 'SignatureDoesNotMatch', 'AuthFailure'],
            ...['InvalidAuthenticationToken', 'AADSTS', 'Unauthenticated', 'invalid authentication credentials'],
        ],
        patterns: [
            /\b(?<code>InvalidClientTokenId|UnrecognizedClientException|InvalidAccessKeyId|SignatureDoesNotMatch|AuthFailure|InvalidAuthenticationToken)\b[:)"<]/,
            /\b(?<code>AADSTS\d+):/,
            /\bcode = Unauthenticated\b|\bUNAUTHENTICATED\b[:"]|\bRequest had invalid authentication credentials\b/,
        ],
        titles: ['The cloud provider rejected the credentials (`{code}`)', 'The cloud provider rejected the credentials'],
        meaning: 'The key or token is wrong, revoked, or meant for another account.',
        advice: 'Check which identity the step uses, and replace the secret or repair its OIDC trust.',
        examples: {
            match: [
                'An error occurred (InvalidClientTokenId) when calling the GetCallerIdentity operation: The security token included in the request is invalid.',
                'AADSTS7000215: Invalid client secret provided.',
                'rpc error: code = Unauthenticated desc = Request had invalid authentication credentials.',
            ],
            ignore: ['WARNING: unauthenticated requests have a lower quota'],
        },
    },
    {
        id: 'auth.login',
        cause: 'auth.unauthorized',
        strength: 'ordinary',
        keywords: [
            ...[
                'authentication failed',
                'authentication required',
                'Bad credentials',
                'could not read Username',
                'ENEEDAUTH',
            ],
            ...['denied (publickey', 'incorrect username or password', 'no basic auth credentials', 'Access denied for user'],
        ],
        patterns: [
            /\bfatal: (?:Authentication failed for|could not read Username for)|\bPermission denied \(publickey/,
            /\bBad credentials\b|\bcode ENEEDAUTH\b|\bno basic auth credentials\b/,
            /\bunauthorized: (?:authentication required|incorrect username or password)/i,
            /\bpassword authentication failed for user\b|\bAccess denied for user '/,
        ],
        titles: ['The login to `{host}` was rejected', 'A login was rejected'],
        meaning: 'The credentials were missing or wrong.',
        advice: "Check that the secret is set, current and passed to this step. Runs for a fork's pull request get no secrets.",
        examples: {
            match: [
                "fatal: Authentication failed for 'https://git.example.com/team/lib.git/'",
                'git@github.com: Permission denied (publickey).',
                'Error response from daemon: Head "https://registry.example.com/v2/app/manifests/1": unauthorized: authentication required',
                'FATAL:  password authentication failed for user "app"',
            ],
            ignore: ['renders the authentication failed page'],
        },
    },
    {
        id: 'auth.http-401',
        cause: 'auth.unauthorized',
        strength: 'ordinary',
        keywords: ['401', 'Unauthorized'],
        patterns: [
            /(?<![\w.:/-])401\W{1,12}(?:Client Error\b|(?:Reason\W{1,3})?Unauthorized\b)|\bUnauthorized\W{1,4}(?:HTTP )?401\b/i,
            /\b(?:status(?:[ _]?code)?|HTTP(?:\/[\d.]+| error| response code| status)?|error|code|returned|responded with)["']?[:= ]{1,3}["'(]?401\b(?![.,:]\d)/i,
            /\bcode E401\b|\bApiException: \(401\)|^Reason: Unauthorized$/m,
            /(?:\b[Ee]rror|\berr|\bfailed|["')\]])[:=] ?"?Unauthorized\b(?! \w)|\bunauthorized: (?!false|true|\d)\w/,
        ],
        unless: /\bexpect(?:s|ed)?\b|\bshould\b|\bassert/i,
        titles: ['`{host}` rejected the credentials (401)', 'The server rejected the credentials (401)'],
        meaning: 'The request carried no credentials, or ones that the server does not accept.',
        advice: "Check that the token is set, current and meant for this server. Runs for a fork's pull request get no secrets.",
        examples: {
            match: [
                'requests.exceptions.HTTPError: 401 Client Error: Unauthorized for url: https://api.example.com/v1/models/7',
                'curl: (22) The requested URL returned error: 401',
                'Error: googleapi: Error 401: Invalid Credentials, authError',
                'kubernetes.client.exceptions.ApiException: (401)',
                'Error: uninstall: failed to delete release "shop": Unauthorized',
                '│ Error: Unauthorized',
                'npm error code E401',
            ],
            ignore: [
                '{"status":200,"latency_ms":401}',
                'src/app.ts:401:7 compiled',
                'should answer 401 Unauthorized without a token',
                'Downloaded 401 kB',
            ],
        },
    },
];

;// CONCATENATED MODULE: ./src/rules/catalogue/dns.ts
const dns_HOST = String.raw `(?<host>[\w-][\w.-]{0,252}(?<!\.))`;
const pattern = (source) => new RegExp(source.replace('HOST', dns_HOST));
const dns = [
    {
        id: 'dns.resolver-failed',
        cause: 'network.dns',
        strength: 'ordinary',
        transient: true,
        keywords: [
            'EAI_AGAIN',
            'Temporary failure in name res',
            'Temporary failure resolving',
            'server misbehaving',
            ':53: ',
        ],
        patterns: [
            pattern(String.raw `\bEAI_AGAIN HOST`),
            pattern(String.raw `\bTemporary failure resolving 'HOST'`),
            pattern(String.raw `\blookup HOST on \S{1,60}:53: (?!no such host)`),
            /\bTemporary failure in name resolution\b|\b(?:code|errno):? '?EAI_AGAIN\b|: server misbehaving\b/,
        ],
        titles: ['The DNS look-up of `{host}` failed', 'A DNS look-up failed'],
        meaning: 'The DNS server did not answer, which says nothing against the name itself.',
        advice: "Re-run the job. If it recurs, check the DNS settings of the runner or its container, or the cluster's DNS pods.",
        examples: {
            match: [
                'Error: getaddrinfo EAI_AGAIN registry.example.com',
                'socket.gaierror: [Errno -3] Temporary failure in name resolution',
                'dial tcp: lookup proxy.example.com on 127.0.0.53:53: server misbehaving',
            ],
            ignore: ['10:12:53: build started'],
        },
    },
    {
        id: 'dns.no-such-host',
        cause: 'network.dns',
        strength: 'ordinary',
        keywords: [
            ...[
                'no such host',
                'Name or service not known',
                'nodename nor servname',
                'ENOTFOUND',
                'resolve host',
                'getaddrinfo',
            ],
            ...[
                'UnknownHostException',
                'NameResolutionError',
                'No address associated',
                'translate host name',
                'NAME_NOT_RESOLVED',
            ],
            ...[
                'name could not be resolved',
                'failed to lookup address',
                'host not found in upstream',
                'Name does not resolve',
            ],
        ],
        patterns: [
            pattern(String.raw `\blookup HOST(?: on \S{1,60})?: no such host`),
            pattern(String.raw `\b(?:getaddrinfo ENOTFOUND|UnknownHostException:) HOST`),
            pattern(String.raw `\b(?:[Cc]ould ?n[o']t|unable to) resolve host(?:name| address)?:? ['‘"]?HOST`),
            pattern(String.raw `\b(?:could not translate host name|host not found in upstream) "HOST`),
            pattern(String.raw `\bNameResolutionError\b.{0,400}?Failed to resolve 'HOST'`),
            /\b(?:Name or service not known|nodename nor servname provided|No address associated with hostname|Name does not resolve)\b/,
            /\bNo such host is known\b|\bgetaddrinfo failed\b|\bERR_NAME_NOT_RESOLVED\b|\bcode ENOTFOUND\b/,
            /\bremote name could not be resolved\b|\bfailed to lookup address information\b/,
        ],
        unless: /^sudo: unable to resolve host/,
        titles: ['The host name `{host}` does not resolve', 'A host name does not resolve'],
        meaning: 'DNS has no address for the name.',
        advice: 'Check the spelling of the name, and that the service or cluster behind it exists at that point in the job.',
        examples: {
            match: [
                'curl: (6) Could not resolve host: downloads.example.com',
                'Unable to connect to the server: dial tcp: lookup api.example.com on 10.0.0.2:53: no such host',
                'httpx.ConnectError: [Errno -2] Name or service not known',
                'java.net.UnknownHostException: kafka',
            ],
            ignore: ['sudo: unable to resolve host build-7', 'checking for getaddrinfo... yes'],
        },
    },
];

;// CONCATENATED MODULE: ./src/rules/catalogue/kubernetes-api.ts
const kubernetesApi = [
    {
        id: 'k8s.quota',
        cause: 'k8s.admission',
        strength: 'decisive',
        keywords: ['exceeded quota', 'failed quota', ' usage per '],
        patterns: [
            /\bforbidden: (?:exceeded|failed) quota: (?<quota>[\w.-]{1,253})/,
            /\bforbidden: \[?(?:maximum|minimum) [\w-]+ usage per (?:Container|Pod)\b/,
        ],
        titles: ['The resource quota `{quota}` refused an object', "The namespace's limit range refused a pod"],
        meaning: 'The object asks for more than the namespace allows, or leaves out requests that it requires.',
        advice: 'See `kubectl describe quota,limitrange`, then delete leftovers, adjust the requests, or raise the quota.',
        examples: {
            match: [
                'Error creating: pods "api-7c9-" is forbidden: exceeded quota: compute, requested: cpu=2, used: cpu=7, limited: cpu=8',
            ],
            ignore: ['You exceeded quota for this month'],
        },
    },
    {
        id: 'k8s.service-account',
        cause: 'k8s.admission',
        strength: 'decisive',
        keywords: ['looking up service account'],
        patterns: [/\bforbidden: error looking up service account (?<account>[\w./-]{1,320}):/],
        titles: ['The service account `{account}` did not exist', "A pod's service account did not exist"],
        meaning: 'Kubernetes creates no pod until its service account is there.',
        advice: 'Create the service account before the workload, or correct `serviceAccountName`.',
        examples: {
            match: ['pods "api-" is forbidden: error looking up service account shop/api: serviceaccount "api" not found'],
            ignore: ['looking up service account tokens'],
        },
    },
    {
        id: 'k8s.pod-security',
        cause: 'k8s.admission',
        strength: 'decisive',
        keywords: ['violates PodSecurity', 'unable to validate against any'],
        patterns: [
            /\bforbidden: violates PodSecurity\b|\bunable to validate against any (?:security context constraint|pod security policy)/,
        ],
        titles: ["The namespace's security policy refused a pod"],
        meaning: 'The pod asks for privileges that the namespace does not grant.',
        advice: "Set the `securityContext` fields that the message lists, or relax the namespace's policy.",
        examples: {
            match: ['pods "api" is forbidden: violates PodSecurity "restricted:latest": runAsNonRoot != true'],
            ignore: ['Warning: would violate PodSecurity "restricted:latest": runAsNonRoot != true'],
        },
    },
    {
        id: 'k8s.webhook',
        cause: 'k8s.admission',
        strength: 'ordinary',
        keywords: ['denied the request', 'failed calling webhook', 'ValidatingAdmissionPolicy'],
        patterns: [
            /\badmission webhook "(?<denier>[^"]{1,253})" denied the request/,
            /\bValidatingAdmissionPolicy '(?<denier>[^']{1,253})' .{0,300}denied request/,
            /\bfailed calling webhook "(?<webhook>[^"]{1,253})"/,
        ],
        titles: [
            '`{denier}` denied the request',
            'The admission webhook `{webhook}` did not answer',
            'An admission webhook refused the request',
        ],
        meaning: 'The API server stores an object only when every admission check accepts it.',
        advice: "If it gave a reason, change the manifest to suit. If it did not answer, wait for the webhook's pods to be ready first.",
        examples: {
            match: [
                'Error from server: admission webhook "validate.policy.example.com" denied the request: label "team" is required',
                'Internal error occurred: failed calling webhook "hook.example.com": dial tcp 10.96.4.2:443: connect: connection refused',
            ],
            ignore: ['validatingwebhookconfiguration.admissionregistration.k8s.io/hook created'],
        },
    },
    {
        id: 'k8s.wait-timeout',
        cause: 'unknown',
        strength: 'symptom',
        keywords: ['timed out waiting for the condition', 'progress deadline', 'FAILED: '],
        patterns: [
            /\btimed out waiting for the condition(?: on (?<object>[\w./-]{1,320}))?/,
            /\bdeployment "(?<object>[^"]{1,253})" exceeded its progress deadline/,
            /\b(?:INSTALLATION|UPGRADE) FAILED: .{0,300}context deadline exceeded/,
        ],
        titles: ['`{object}` did not become ready in time', 'A Kubernetes workload did not become ready in time'],
        meaning: 'The wait ran out; what kept the workload from being ready is in its events and pod logs.',
        advice: 'On failure, save `kubectl get events -A` and the pod logs, and upload them as an artifact.',
        examples: {
            match: [
                'error: timed out waiting for the condition on deployments/api',
                'Error: INSTALLATION FAILED: context deadline exceeded',
            ],
            ignore: ['Waiting for the condition Ready'],
        },
    },
];

;// CONCATENATED MODULE: ./src/rules/catalogue/kubernetes-pods.ts
// Events reach these rules as "Reason: message", whichever form the log has them in.
const kubernetesPods = [
    {
        id: 'k8s.unschedulable',
        cause: 'k8s.failed-scheduling',
        strength: 'decisive',
        keywords: ['nodes are available', 'FailedScheduling', 'no nodes available to schedule'],
        patterns: [/\b0\/\d+ nodes are available\b|^FailedScheduling: |\bno nodes available to schedule pods\b/],
        unless: /\bskip schedule deleting pod\b/,
        titles: ['A pod could not be scheduled'],
        meaning: 'The scheduler found no node that meets all that the pod asks for.',
        advice: 'See `kubectl describe pod` for what the pod needs of a node.',
        examples: {
            match: [
                '0/2 nodes are available: 2 Insufficient memory.',
                'FailedScheduling: persistentvolumeclaim "data" not found',
            ],
            ignore: ['3/3 nodes are available', 'FailedScheduling: skip schedule deleting pod: shop/api-0'],
        },
    },
    {
        id: 'k8s.evicted',
        cause: 'k8s.evicted',
        strength: 'decisive',
        keywords: ['was low on resource', 'Evicted', 'storage usage exceeds', 'exceeds the limit'],
        patterns: [
            /\bThe node was low on resource: (?<resource>[\w-]+)/,
            /^Evicted: |\b[Rr]eason"?:\s+"?Evicted\b|\bephemeral local storage usage exceeds\b|\bUsage of EmptyDir volume "[^"]*" exceeds the limit/,
        ],
        titles: ['A pod was evicted: its node ran low on {resource}', 'A pod was evicted'],
        meaning: 'The kubelet stopped the pod to protect its node.',
        advice: "Raise the pod's requests to what it really uses, or give the node more memory or disk.",
        examples: {
            match: ['The node was low on resource: ephemeral-storage. Container app was using 912Mi', '  reason: Evicted'],
            ignore: ['Evicted 12 entries from the cache'],
        },
    },
    {
        id: 'k8s.image-pull',
        cause: 'k8s.image-pull',
        strength: 'decisive',
        keywords: [
            'Failed to pull image',
            'Back-off pulling image',
            'ErrImage',
            'ImagePullBackOff',
            'InvalidImageName',
            'failing to pull image',
        ],
        patterns: [
            /\b(?:Failed to pull|Back-off pulling) image "(?<image>[^"\s]{1,300})"/,
            /\b(?:ErrImagePull|ErrImageNeverPull|ImagePullBackOff|InvalidImageName)\b|\btrying and failing to pull image\b/,
        ],
        unless: /\bwith policy\b|\bgrep\b/,
        titles: ['The image `{image}` could not be pulled', 'An image could not be pulled'],
        meaning: 'The kubelet could not fetch the image, so the container never started.',
        advice: 'Check that the tag was pushed (or loaded into the local cluster) before the deployment, and that the pod has an `imagePullSecret` for a private registry.',
        examples: {
            match: [
                'Failed to pull image "ghcr.io/acme/api:pr-7": failed to authorize: 401 Unauthorized',
                '      Reason:       ImagePullBackOff',
            ],
            ignore: ['Successfully pulled image "redis:7"'],
        },
    },
    {
        id: 'k8s.failed-mount',
        cause: 'k8s.failed-mount',
        strength: 'decisive',
        keywords: [
            'MountVolume.',
            'AttachVolume.',
            'FailedMount',
            'FailedAttachVolume',
            'Multi-Attach',
            'attach or mount volumes',
        ],
        patterns: [
            /\b(?:(?:Mount|Attach)Volume\.\w+ failed|Multi-Attach error) for volume "(?<volume>[^"]{1,253})"/,
            /^Failed(?:Mount|AttachVolume): |\bUnable to attach or mount volumes\b/,
        ],
        titles: ['The volume `{volume}` could not be mounted', 'A volume could not be mounted'],
        meaning: 'A pod cannot start until all its volumes are mounted.',
        advice: "Check that the secret, config map or claim behind the volume exists in the pod's namespace, and that no other node holds it.",
        examples: {
            match: ['MountVolume.SetUp failed for volume "certs" : secret "api-tls" not found'],
            ignore: ['AttachVolume.Attach succeeded for volume "pvc-1"'],
        },
    },
    {
        id: 'k8s.probe-failed',
        cause: 'k8s.probe-failed',
        strength: 'ordinary',
        keywords: [' probe failed', ' probe errored', 'probe, will be restarted'],
        patterns: [
            /\b(?<probe>Liveness|Readiness|Startup) probe (?:failed|errored)\b/,
            /\bfailed (?:liveness|startup) probe, will be restarted\b/,
        ],
        titles: ['{probe} probe failed', 'A container was restarted for failing its probe'],
        meaning: 'The container runs, but does not answer its health check in time.',
        advice: "Read the container's log, and check the probe's port and path. A slow starter needs a `startupProbe` that waits longer.",
        examples: {
            match: [
                'Readiness probe failed: Get "http://10.1.0.7:8080/ready": dial tcp 10.1.0.7:8080: connect: connection refused',
            ],
            ignore: ['Liveness:  http-get http://:8080/healthz delay=5s #failure=3'],
        },
    },
    {
        id: 'k8s.oom-killed',
        cause: 'resource.memory',
        strength: 'decisive',
        keywords: ['OOMKill'],
        patterns: [/\bOOMKill(?:ed|ing)\b(?!"?[:=] ?false)/],
        unless: /\bgrep\b|\bif\b/,
        titles: ['A container was killed for running out of memory'],
        meaning: 'The container went past its memory limit, and the kernel killed it.',
        advice: "Raise the container's `resources.limits.memory`, or find what makes it use more than it did.",
        examples: {
            match: ['      Reason:       OOMKilled', '"step-build" exited with code 137: OOMKilled'],
            ignore: ['"OOMKilled": false,', '"OomKillDisable": null'],
        },
    },
    {
        id: 'k8s.container-config',
        cause: 'config.missing',
        strength: 'decisive',
        keywords: ['CreateContainerConfigError', 'Error: secret "', 'Error: configmap "', "Error: couldn't find key"],
        patterns: [
            /\bError: (?<kind>secret|configmap) "(?<name>[^"]{1,253})" not found/,
            /\bError: couldn't find key (?<key>\S{1,253}) in (?:Secret|ConfigMap)\b|\bCreateContainerConfigError\b/,
        ],
        titles: [
            'The {kind} `{name}` that a container needs does not exist',
            'The key `{key}` that a container needs does not exist',
            'A secret or config map that a container needs does not exist',
        ],
        meaning: 'The kubelet cannot build the environment of the container.',
        advice: "Create it in the pod's namespace before the deployment, or correct the reference.",
        examples: {
            match: ['Failed: Error: secret "db-login" not found'],
            ignore: ['Error from server (NotFound): secrets "old" not found'],
        },
    },
    {
        id: 'k8s.crash-loop',
        cause: 'k8s.crash-loop',
        strength: 'symptom',
        keywords: ['restarting failed container', 'CrashLoopBackOff', 'BackoffLimitExceeded', 'specified backoff limit'],
        patterns: [
            /\brestarting failed container[ =](?<container>[a-z0-9][\w-]{0,62}) (?:in )?pod\b/,
            /\bBack-off restarting failed container\b|\bCrashLoopBackOff\b/,
            /\bBackoffLimitExceeded\b|\bJob has reached the specified backoff limit\b/,
        ],
        unless: /\bgrep\b|\bif\b/,
        titles: ['The `{container}` container keeps failing', 'A container keeps failing'],
        meaning: 'The container exits with an error each time it is started.',
        advice: "The reason is in the container's own log: collect `kubectl logs --previous` for one of its pods.",
        examples: {
            match: [
                'Back-off restarting failed container api in pod api-6d5f7c9b8-x2x7q_shop(0b1c)',
                'Error: INSTALLATION FAILED: failed pre-install: job migrate failed: BackoffLimitExceeded',
            ],
            ignore: ['kubectl get pods | grep CrashLoopBackOff'],
        },
    },
];

;// CONCATENATED MODULE: ./src/rules/catalogue/permissions.ts
const permissions = [
    {
        id: 'auth.rbac',
        cause: 'auth.forbidden',
        strength: 'ordinary',
        keywords: ['forbidden: User '],
        patterns: [
            /\bforbidden: User "(?<user>[^"]{1,200})" cannot (?<verb>\w+) (?:resource |path )?"?(?<resource>[\w./-]+)/,
        ],
        titles: ['`{user}` may not {verb} `{resource}`', 'Kubernetes RBAC denied the request'],
        meaning: 'The cluster accepted the identity, but no role grants it this action.',
        advice: 'Bind a role with that verb and resource to the account, and confirm it with `kubectl auth can-i`.',
        examples: {
            match: [
                'Error from server (Forbidden): secrets is forbidden: User "system:serviceaccount:ci:runner" cannot list resource "secrets" in API group "" in the namespace "shop"',
            ],
            ignore: ['pods "api-0" is forbidden: exceeded quota: compute'],
        },
    },
    {
        id: 'auth.github-token',
        cause: 'auth.forbidden',
        strength: 'decisive',
        keywords: ['Resource not accessible by', 'denied to github-actions', 'installation not allowed to'],
        patterns: [
            /\bResource not accessible by (?:integration|personal access token)|\bdenied to github-actions\b/,
            /\bdenied: (?:permission_denied: )?installation not allowed to\b/,
        ],
        titles: ["The workflow's token lacks a permission"],
        meaning: 'GitHub accepted the token, but it is not allowed to do this.',
        advice: "Grant the scope under `permissions:` in the workflow. For a fork's pull request the token is always read-only.",
        examples: {
            match: [
                'HttpError: Resource not accessible by integration',
                'remote: Permission to acme/site.git denied to github-actions[bot].',
            ],
            ignore: ['Resource accessible by integration'],
        },
    },
    {
        id: 'auth.denied',
        cause: 'auth.forbidden',
        strength: 'ordinary',
        keywords: [
            ...['403', 'AccessDenied', 'not authorized to perform', 'AuthorizationFailed', 'UnauthorizedOperation'],
            ...['PERMISSION_DENIED', 'PermissionDenied desc', 'denied: '],
        ],
        patterns: [
            /\b(?:AccessDenied(?:Exception)?|AuthorizationFailed|UnauthorizedOperation|PERMISSION_DENIED)[:)"<]/,
            /\bis not authorized to perform\b|\bcode = PermissionDenied desc\b/,
            /\bdenied: (?:requested access to the resource is denied|permission_denied|access forbidden)/,
            /(?<![\w.:/-])403\W{1,4}(?:Client Error\b|Forbidden\b)|\bForbidden\W{1,4}(?:HTTP )?403\b|\bcode E403\b/,
            /\b(?:status(?:[ _]?code)?|HTTP (?:error|response code|status)|error)["']?[:= ]{1,3}\(?403\b(?![.,:]\d)/i,
        ],
        unless: /\bexpect(?:s|ed)?\b|\bshould\b|\bassert/i,
        titles: ['`{host}` denied access (403)', 'Access was denied (403)'],
        meaning: 'The server knows who is asking, and does not allow it.',
        advice: 'Grant that identity the permission, or use one that has it.',
        examples: {
            match: [
                'An error occurred (AccessDenied) when calling the PutObject operation: Access Denied',
                'denied: requested access to the resource is denied',
                "fatal: unable to access 'https://git.example.com/team/lib.git/': The requested URL returned error: 403",
            ],
            ignore: ['should answer 403 Forbidden for guests', 'Compiled 403 files'],
        },
    },
];

;// CONCATENATED MODULE: ./src/rules/catalogue/tls-setup.ts
const TLS_FILE = String.raw `(?<file>[\w./\\:-]{0,200}\.(?:pem|crt|cer|jks|p12|pfx)|[\w./\\:-]{0,200}(?:tls|ssl|server|client|cert)[\w./-]{0,80}\.key)`;
const tlsSetup = [
    {
        id: 'tls.key-mismatch',
        cause: 'tls.init-failure',
        strength: 'decisive',
        keywords: ['values mismatch', 'VALUES_MISMATCH', 'does not match', "doesn't match the cert"],
        patterns: [
            /\bSSL_CTX_use_PrivateKey(?:_file)?\("(?<file>[^"]{1,300})"\) failed .{0,200}key values mismatch/,
            /\bkey[ _]values[ _]mismatch\b|_KEY_VALUES_MISMATCH\b/i,
            /\bprivate key (?:type )?does not match (?:the )?(?:certificate |public key)/i,
            /\bkey (?:does not|doesn't) match the certificate\b/i,
        ],
        titles: [
            'The private key `{file}` does not match its certificate',
            'The private key does not match its certificate',
        ],
        meaning: 'The key and the certificate come from different pairs, so TLS could not be set up.',
        advice: 'Deploy the key and certificate of one pair, with the leaf first in the chain. `openssl x509 -pubkey` and `openssl pkey -pubout` must print the same key.',
        examples: {
            match: [
                'nginx: [emerg] SSL_CTX_use_PrivateKey("/etc/nginx/tls.key") failed (SSL: error:05800074:x509 certificate routines::key values mismatch)',
                'ssl.SSLError: [X509: KEY_VALUES_MISMATCH] key values mismatch (_ssl.c:3927)',
                'failed to start the webhook server: tls: private key does not match public key',
            ],
            ignore: ['cache key does not match, rebuilding'],
        },
    },
    {
        id: 'tls.key-password',
        cause: 'tls.init-failure',
        strength: 'decisive',
        keywords: [
            'password was incorrect',
            'UnrecoverableKey',
            'bad decrypt',
            'mac verify failure',
            'bad password read',
            'CryptographicException',
        ],
        patterns: [
            /\bpassword was incorrect\b(?<=[Kk]eystore .{0,60})|\bUnrecoverableKeyException\b/,
            /\b(?:routines|Error):.{0,60}\b(?:bad decrypt|mac verify failure|bad password read)\b/,
            /\bCryptographicException\b.{0,100}\bpassword\b/,
        ],
        titles: ['The password of a TLS key or keystore is wrong'],
        meaning: 'The key is encrypted, and the password given does not open it.',
        advice: "Check that the keystore's password secret is set for this run, and has no trailing newline.",
        examples: {
            match: [
                'Caused by: java.io.IOException: keystore password was incorrect',
                'Error: mac verify failure',
                'System.Security.Cryptography.CryptographicException: The specified network password is not correct.',
            ],
            ignore: ['login: the password was incorrect'],
        },
    },
    {
        id: 'tls.weak-key',
        cause: 'tls.init-failure',
        strength: 'decisive',
        keywords: ['key too small', 'md too weak'],
        patterns: [/\b(?:ee|ca) key too small\b|\bca md too weak\b/],
        titles: ['The TLS key or certificate is too weak for this OpenSSL'],
        meaning: "The key's size or the certificate's digest is below the library's security level.",
        advice: 'Regenerate the certificate with a key of at least 2048 bits (RSA) and a SHA-256 signature.',
        examples: {
            match: ['Error: error:0A00018F:SSL routines::ee key too small'],
            ignore: ['hash key too small for the table'],
        },
    },
    {
        id: 'tls.unreadable-key',
        cause: 'tls.init-failure',
        strength: 'ordinary',
        keywords: [
            ...[
                '.pem',
                '.crt',
                '.cer',
                '.jks',
                '.p12',
                '.pfx',
                '.key',
                'PEM ',
                'SSL_CTX_use',
                'keystore',
                'key store',
                'HTTPS endpoint',
            ],
            ...[
                'load certificate',
                'load private key',
                'load server cert',
                'load key pair',
                'load TLS',
                'load x509',
                'failed to parse private',
            ],
            ...[
                'CA certificate bundle',
                'certificate verify locations',
                'setting certificate file',
                'NO_CERTIFICATE_OR_CRL',
                'trustAnchors',
            ],
        ],
        patterns: [
            /\b(?:cannot|could not) load (?:server |root )?(?:certificate|private key)(?: key| file)? "(?<file>[^"]{1,300})"/,
            /\bprivate key file "(?<file>[^"]{1,300})" (?:must be owned|has group or world access)/,
            new RegExp(String.raw `\b(?:open|stat|read) ${TLS_FILE}: (?:no such file|permission denied|is a directory)`),
            new RegExp(String.raw `\b(?:no such file or directory|permission denied)(?:, open|:) '${TLS_FILE}'`, 'i'),
            new RegExp(String.raw `\b(?:FileNotFound|NoSuchFile)Exception: ${TLS_FILE}`),
            /\b(?:unable|failed) to load (?:the )?(?:certificate|private key|key pair|TLS\b|x509|(?:SSL )?key ?store)|\bCould not load key store\b/i,
            /\bPEM routines:.{0,60}(?:no start line|bad base64|bad end line)|\bPEM lib\b|\bSSL_CTX_use_\w+\(.{0,300}\) failed/,
            /\btls: failed to (?:find (?:any|certificate) PEM data|parse private key)/,
            /\bInvalid keystore format\b|\btrustAnchors parameter must be non-empty\b|\bUnable to configure HTTPS endpoint\b/,
            /\bsuitable TLS CA certificate bundle\b|\berror setting certificate (?:verify locations|file)|\bNO_CERTIFICATE_OR_CRL_FOUND\b/,
        ],
        titles: ['The TLS file `{file}` could not be loaded', 'A TLS key or certificate could not be loaded'],
        meaning: 'The file is missing, unreadable to the process, or not in the format expected.',
        advice: "Check that the file is created or mounted at that path before the process starts, that the process's user may read it, and that it is not empty or still base64-encoded.",
        examples: {
            match: [
                'nginx: [emerg] cannot load certificate "/etc/nginx/tls/tls.crt": BIO_new_file() failed',
                'problem running manager: open /tmp/k8s-webhook-server/serving-certs/tls.crt: no such file or directory',
                "Error: ENOENT: no such file or directory, open '/app/certs/server.key'",
                'ssl.SSLError: [SSL] PEM lib (_ssl.c:3900)',
                'Error: error:0480006C:PEM routines::no start line',
                'tls: failed to find any PEM data in certificate input',
                'java.io.IOException: Invalid keystore format',
                'System.InvalidOperationException: Unable to configure HTTPS endpoint. No server certificate was specified',
            ],
            ignore: ['Writing /etc/tls/tls.crt', 'open /etc/app/license.key: no such file or directory'],
        },
    },
    {
        id: 'tls.library',
        cause: 'tls.init-failure',
        strength: 'decisive',
        keywords: [
            ...[
                'SSL_CTX_new',
                'SSL context',
                'SSLContext',
                'TLS context',
                'no ciphers',
                'NO_CIPHERS',
                'FIPS',
                '[CRYPTO]',
                'libssl',
                'libcrypto',
            ],
            ...[
                'SSL module',
                'ssl module',
                'OPENSSL_init',
                'SSL_library_init',
                'initialize SSL',
                'initialize TLS',
                'initialize OpenSSL',
            ],
            ...['SSL init', 'TLS init', 'OpenSSL configuration error', 'initialise SSL', 'initialise TLS'],
        ],
        patterns: [
            /\b(?:SSL_CTX_new|OPENSSL_init_(?:ssl|crypto)|SSL_library_init)(?:\(\))?:? (?:failed|error)\b/,
            /\b(?:failed|unable|could ?n[o']t|cannot|error)(?: to| while)? (?:creat|initiali[sz]|build|configur|set)(?:e|ing| up)? (?:the |an? |default |server-side |client-side )*(?:(?:SSL|TLS) ?context|(?:Open)?SSL\b|TLS\b)/i,
            /\b(?:SSL|TLS) (?:context |library )?init(?:iali[sz]ation)? (?:has )?(?:failed|failure|error)\b/i,
            /\bSSLContext (?:is not initiali[sz]ed|not available)|\bclass: [\w.$]*DefaultSSLContext\)/,
            /\blibrary[ _]has[ _]no[ _]ciphers\b|\bFIPS SELFTEST FAILURE\b|\bSSLError: \[CRYPTO\]|\bOpenSSL configuration error\b/i,
            /\b(?:SSL module is not available|ssl module in Python is not available)\b|\bNo usable version of (?:the )?libssl\b/,
            /\b(?<file>lib(?:ssl|crypto)\.so[\d.]*): cannot open shared object file/,
        ],
        titles: ['The TLS library `{file}` could not be loaded', 'The TLS library or context could not be initialised'],
        meaning: 'TLS failed before any connection was made: the library is missing or misconfigured, or refused to start.',
        advice: 'Check that the image has the OpenSSL version that the program was built for, and that `OPENSSL_CONF` and any FIPS setting suit it.',
        examples: {
            match: [
                'ssl.SSLError: [SSL: LIBRARY_HAS_NO_CIPHERS] library has no ciphers (_ssl.c:3076)',
                'nginx: [emerg] SSL_CTX_new() failed (SSL: error:0A0000A1:SSL routines::library has no ciphers)',
                'java.lang.IllegalStateException: SSLContext is not initialized',
                'javax.net.ssl.SSLException: failed to initialize the server-side SSL context',
                './server: error while loading shared libraries: libssl.so.1.1: cannot open shared object file: No such file or directory',
                'No usable version of libssl was found',
                'FATAL: SSL initialization failed',
            ],
            ignore: [
                'checking for SSL_CTX_new in -lssl... yes',
                'Setting up libssl3:amd64 (3.0.11-1)',
                'SSL context initialised',
            ],
        },
    },
];

;// CONCATENATED MODULE: ./src/rules/catalogue/tls-verification.ts
// These become `tls.init-failure` where the log shows that something was starting up.
const tlsVerification = [
    {
        id: 'tls.expired',
        cause: 'tls.verification',
        strength: 'ordinary',
        keywords: [
            ...['certificate has expired', 'certificate expired', 'CERT_HAS_EXPIRED', 'CertificateExpired', 'NotTimeValid'],
            ...['not yet valid', 'NotYetValid', 'validity check failed', 'ERR_CERT_DATE_INVALID', 'certificate: Expired'],
        ],
        patterns: [
            /\bcertificate (?:has expired|expired\b|is not yet valid)|\binvalid peer certificate: Expired/i,
            /\bCERT_HAS_EXPIRED\b|\bERR_CERT_DATE_INVALID\b|\bNotTimeValid\b/,
            /\bCertificate(?:Expired|NotYetValid)Exception\b|\bCertPathValidatorException: validity check failed/,
        ],
        titles: ['The certificate of `{host}` has expired', 'A certificate has expired'],
        meaning: "The machine's clock lies outside the certificate's period of validity.",
        advice: "Renew the certificate, or regenerate it if it is a test fixture. If its dates are right, check the machine's clock.",
        examples: {
            match: [
                'Get "https://vault.example.com/v1/sys": tls: failed to verify certificate: x509: certificate has expired or is not yet valid',
                'ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: certificate has expired (_ssl.c:1006)',
                'Caused by: java.security.cert.CertificateExpiredException: NotAfter: Mon Mar 02 10:00:00 UTC 2026',
                'The remote certificate is invalid because of errors in the certificate chain: NotTimeValid',
                'npm error code CERT_HAS_EXPIRED',
            ],
            ignore: ['certificate expires in 30 days'],
        },
    },
    {
        id: 'tls.wrong-host',
        cause: 'tls.verification',
        strength: 'ordinary',
        keywords: [
            ...[
                'x509: ',
                'hostname mismatch',
                'IP address mismatch',
                'ALTNAME_INVALID',
                "certificate's altnames",
                'NameMismatch',
            ],
            ...[
                'subject alternative',
                'No name matching',
                'alternative certificate subject',
                'SSL certificate does not match',
            ],
            ...['COMMON_NAME_INVALID', 'NotValidForName', 'CertificateError'],
        ],
        patterns: [
            /\bx509: certificate is valid for .{1,600}?, not (?<host>[\w.-]*\w)/,
            /\bx509: (?:cannot validate certificate for (?<host>[\w.:-]+) because|certificate relies on legacy Common Name|certificate is not valid for any names)/,
            /\b(?:Hostname|IP address) mismatch(?:, certificate is not valid for '(?<host>[^']{1,253})')?/i,
            /\bCertificateError\W{1,4}hostname '(?<host>[^']{1,253})' doesn't match/,
            /\bERR_TLS_CERT_ALTNAME_INVALID\b|\bdoes not match certificate's altnames\b|\bERR_CERT_COMMON_NAME_INVALID\b/,
            /\bNo (?:subject alternative (?:DNS )?names? |name )(?:matching (?:IP address )?(?<host>[\w.-]+) found|present)/,
            /\bdoesn't match any of the subject alternative names\b|\bRemoteCertificateNameMismatch\b|\bNotValidForName\b/,
            /\bno alternative certificate subject name matches\b|\bupstream SSL certificate does not match\b/,
        ],
        titles: ['The certificate is not valid for the host name `{host}`', 'The certificate is for another host name'],
        meaning: "The name that the client dialled is not among the certificate's subject alternative names.",
        advice: 'Reissue the certificate with that host name among its subject alternative names, or connect by a name that it lists.',
        examples: {
            match: [
                'tls: failed to verify certificate: x509: certificate is valid for api.shop.svc, not localhost',
                "[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: Hostname mismatch, certificate is not valid for 'db'. (_ssl.c:1006)",
                "Error [ERR_TLS_CERT_ALTNAME_INVALID]: Hostname/IP does not match certificate's altnames: Host: db. is not in the cert's altnames: DNS:pg",
                'javax.net.ssl.SSLHandshakeException: No subject alternative DNS name matching broker found.',
                'The remote certificate is invalid according to the validation procedure: RemoteCertificateNameMismatch',
            ],
            ignore: ['X509v3 Subject Alternative Name:'],
        },
    },
    {
        id: 'tls.self-signed',
        cause: 'tls.verification',
        strength: 'ordinary',
        keywords: ['self-signed cert', 'self signed cert', 'SELF_SIGNED_CERT', 'UntrustedRoot'],
        patterns: [
            /(?:[:(] ?|\d:)self[- ]signed certificate(?: in certificate chain)?(?= \(|[)'",]|$)/m,
            /\b(?:DEPTH_ZERO_SELF_SIGNED_CERT|SELF_SIGNED_CERT_IN_CHAIN)\b|\bchain: UntrustedRoot\b/,
        ],
        titles: ['The certificate of `{host}` is self-signed', 'A self-signed certificate is not trusted'],
        meaning: 'The chain ends in a self-signed certificate that the client has not been told to trust.',
        advice: "Add that certificate to the client's trust store (`SSL_CERT_FILE`, `REQUESTS_CA_BUNDLE`, `NODE_EXTRA_CA_CERTS`) instead of turning verification off.",
        examples: {
            match: [
                'curl: (60) SSL certificate problem: self-signed certificate',
                '[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: self signed certificate in certificate chain (_ssl.c:1129)',
                "  code: 'DEPTH_ZERO_SELF_SIGNED_CERT'",
            ],
            ignore: ['Generating a self-signed certificate', 'INFO: self-signed certificate written to /tls'],
        },
    },
    {
        id: 'tls.unknown-ca',
        cause: 'tls.verification',
        strength: 'ordinary',
        keywords: [
            ...['unknown authority', 'issuer certificate', 'valid certification path', 'PKIX path building', 'unknown ca'],
            ...[
                'verify the first cert',
                'UNABLE_TO_',
                'PartialChain',
                'UnknownIssuer',
                'AUTHORITY_INVALID',
                'unknown certificate auth',
            ],
        ],
        patterns: [
            /\bcertificate signed by unknown authority\b|\bunable to (?:get (?:local )?issuer|verify the first) certificate\b/,
            /\bPKIX path building failed\b|\bunable to find valid certification path\b/,
            /\bUNABLE_TO_(?:GET_ISSUER_CERT|VERIFY_LEAF_SIGNATURE)|\bchain: PartialChain\b|\bUnknownIssuer\b/,
            /\bERR_CERT_AUTHORITY_INVALID\b|\balert unknown ca\b|\btls: unknown certificate authority\b/,
        ],
        titles: [
            'The certificate of `{host}` is signed by an unknown authority',
            'A certificate is signed by an unknown authority',
        ],
        meaning: "The certificate's issuer is not in the client's trust store, or the server left out an intermediate.",
        advice: "Add the issuing CA to the client's CA bundle, keeping the system roots in it, and check that the server sends its whole chain.",
        examples: {
            match: [
                'Get "https://registry.example.com/v2/": x509: certificate signed by unknown authority',
                '[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:1006)',
                'sun.security.validator.ValidatorException: PKIX path building failed',
                'Error: unable to verify the first certificate',
                'upstream SSL certificate verify error: (20:unable to get local issuer certificate) while SSL handshaking to upstream',
            ],
            ignore: ['Loaded the issuer certificate', 'error: unknown category "docs"'],
        },
    },
    {
        id: 'tls.handshake',
        cause: 'tls.verification',
        strength: 'ordinary',
        keywords: [
            ...[
                'verify failed',
                'verification failed',
                'SSLHandshakeException',
                'handshake fail',
                'handshake_failure',
                'tls: ',
            ],
            ...['wrong version number', 'WRONG_VERSION_NUMBER', 'alert protocol version', 'remote certificate is invalid'],
            ...['SSL connection could not', 'secure channel', 'SSL certificate problem', 'legacy renegotiation'],
        ],
        patterns: [
            /\bcertificate verif(?:y|ication) failed\b|\bSSL certificate problem\b|\bremote certificate is invalid\b/i,
            /\bSSLHandshakeException: (?!Remote host)|\balert:? (?:handshake[_ ]failure|protocol version)/,
            /\btls: (?:bad certificate|handshake failure|failed to verify|certificate required|protocol version not|first record does not)/,
            /\bwrong[ _]version[ _]number\b|\bunsafe legacy renegotiation disabled\b/i,
            /\bThe SSL connection could not be established\b|\bCould not create SSL\/TLS secure channel\b/,
        ],
        titles: ['The TLS handshake with `{host}` failed', 'A TLS handshake failed'],
        meaning: 'Client and server could not agree on a protocol version, a cipher or a certificate.',
        advice: 'Check with `openssl s_client -connect` that the port speaks TLS, and which versions and certificates it offers.',
        examples: {
            match: [
                'ssl.SSLError: [SSL: WRONG_VERSION_NUMBER] wrong version number (_ssl.c:1006)',
                'javax.net.ssl.SSLHandshakeException: Received fatal alert: handshake_failure',
                'Post "https://api:8443/orders": remote error: tls: bad certificate',
            ],
            ignore: ['http: TLS handshake error from 10.0.2.1:44101: EOF', 'gpg: signature verification failed'],
        },
    },
];

;// CONCATENATED MODULE: ./src/rules/catalogue/index.ts









const BUILT_IN_RULES = inPrecedence([
    ...connections,
    ...credentials,
    ...dns,
    ...kubernetesApi,
    ...kubernetesPods,
    ...permissions,
    ...tlsSetup,
    ...tlsVerification,
]);

;// CONCATENATED MODULE: ./src/sources/limits.ts
const GIB = 1024 ** 3;
const DEFAULT_READ_LIMITS = {
    totalBytes: 16 * GIB,
    fileBytes: 4 * GIB,
    archiveDepth: 8,
    archiveEntries: 200_000,
    seconds: 900,
};
class LimitReached extends Error {
    limit;
    constructor(limit, limits) {
        super(`the ${limit} limit of ${limits[limit]} was reached`);
        this.limit = limit;
    }
    /** Whether the rest of the input is given up, rather than one file in it. */
    get endsInput() {
        return this.limit !== 'fileBytes' && this.limit !== 'archiveDepth';
    }
}

;// CONCATENATED MODULE: ./src/sources/budget.ts

// setTimeout fires at once when given more.
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;
/** The bytes and the time that all inputs share. Each method passes a stream on until a limit is reached. */
class Budget {
    limits;
    deadline;
    bytesLeft;
    constructor(limits) {
        this.limits = limits;
        this.deadline = performance.now() + limits.seconds * 1000;
        this.bytesLeft = limits.totalBytes;
    }
    /** Counts the bytes toward the total. */
    async *charged(bytes) {
        for await (const chunk of bytes) {
            const allowed = Math.min(chunk.length, this.bytesLeft);
            this.bytesLeft -= allowed;
            if (allowed > 0)
                yield chunk.subarray(0, allowed);
            if (allowed < chunk.length)
                throw new LimitReached('totalBytes', this.limits);
        }
    }
    /** Holds this one stream to a limit, without counting it toward the total. */
    async *capped(bytes, limit) {
        let left = this.limits[limit];
        for await (const chunk of bytes) {
            if (left > 0)
                yield chunk.subarray(0, left);
            left -= chunk.length;
            if (left < 0)
                throw new LimitReached(limit, this.limits);
        }
    }
    /** Looks at the clock between chunks, which is enough for a stream that is computed. */
    async *timed(bytes) {
        for await (const chunk of bytes) {
            this.checkClock();
            yield chunk;
        }
    }
    /** Opens a stream from outside, and gives it up at the deadline even if it has stalled. */
    async *watched(open) {
        this.checkClock();
        const source = open()[Symbol.asyncIterator]();
        try {
            for (;;) {
                const next = await this.beforeDeadline(source.next());
                if (next.done)
                    return;
                yield next.value;
            }
        }
        finally {
            // Not awaited: a stalled source does not answer this either.
            source.return?.().catch(() => undefined);
        }
    }
    checkClock() {
        if (performance.now() >= this.deadline)
            throw new LimitReached('seconds', this.limits);
    }
    beforeDeadline(pending) {
        return new Promise((resolve, reject) => {
            const giveUp = () => {
                reject(new LimitReached('seconds', this.limits));
            };
            const timer = setTimeout(giveUp, Math.min(Math.max(this.deadline - performance.now(), 0), LONGEST_TIMEOUT_MS));
            pending
                .finally(() => {
                clearTimeout(timer);
            })
                .then(resolve, reject);
        });
    }
}

;// CONCATENATED MODULE: external "node:zlib"
const external_node_zlib_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");
var external_node_zlib_default = /*#__PURE__*/__nccwpck_require__.n(external_node_zlib_namespaceObject);
;// CONCATENATED MODULE: ./src/sources/archives/checksum.ts

/** Passes the bytes on, then throws if their CRC-32 is not the expected one, which often only follows them. */
async function* checksummed(bytes, expected) {
    let crc = 0;
    for await (const chunk of bytes) {
        if (chunk.length === 0)
            continue;
        crc = external_node_zlib_default().crc32(chunk, crc);
        yield chunk;
    }
    if (crc !== (await expected()))
        throw new Error('the data is corrupt (its checksum does not match)');
}

;// CONCATENATED MODULE: ./src/sources/byte-reader.ts
/** The size of reads and of decompressed chunks. Smaller ones cost more in hand-overs than in work. */
const CHUNK_BYTES = 1024 * 1024;
/**
 * A byte stream with look-ahead.
 * A failure of the source is held back until every byte before it has been read, so a cut loses nothing.
 */
class ByteReader {
    /** How many bytes have been consumed. */
    position = 0;
    source;
    buffered = Buffer.alloc(0);
    ended = false;
    failure;
    constructor(source) {
        this.source = source[Symbol.asyncIterator]();
    }
    /** The next `length` bytes without consuming them; fewer only where the source ends or fails. */
    async peek(length) {
        if (this.buffered.length < length && !this.ended)
            await this.fill(length);
        return this.buffered.subarray(0, length);
    }
    /** Consumes bytes that `peek` has shown. */
    advance(length) {
        this.buffered = this.buffered.subarray(length);
        this.position += length;
    }
    async read(length) {
        const bytes = await this.peek(length);
        if (bytes.length < length)
            this.throwTruncated();
        this.advance(length);
        return bytes;
    }
    /** Streams exactly `length` bytes. */
    async *take(length) {
        const end = this.position + length;
        while (this.position < end)
            yield (await this.nextChunk(end - this.position)) ?? this.throwTruncated();
    }
    /** Consumes a run of NULs and gives its length. */
    async skipNuls() {
        const start = this.position;
        while ((await this.peek(1))[0] === 0) {
            const { buffered } = this;
            let length = 1;
            while (length < buffered.length && buffered[length] === 0)
                length++;
            this.advance(length);
        }
        return this.position - start;
    }
    async *rest() {
        for (let chunk = await this.nextChunk(); chunk; chunk = await this.nextChunk())
            yield chunk;
        this.throwIfFailed();
    }
    throwIfFailed() {
        if (this.failure)
            throw this.failure.error;
    }
    /** For an end that came too early. Always throws the same error, so that it is reported once. */
    throwTruncated() {
        this.failure ??= { error: new Error('the archive is truncated') };
        throw this.failure.error;
    }
    async close() {
        if (this.ended)
            return;
        this.ended = true;
        await this.source.return?.();
    }
    async nextChunk(maxLength = Infinity) {
        if (this.buffered.length === 0)
            await this.fill(1);
        const chunk = this.buffered.subarray(0, maxLength);
        this.advance(chunk.length);
        return chunk.length > 0 ? chunk : undefined;
    }
    async fill(length) {
        const chunks = this.buffered.length > 0 ? [this.buffered] : [];
        let total = this.buffered.length;
        try {
            while (total < length && !this.ended) {
                const next = await this.source.next();
                if (next.done) {
                    this.ended = true;
                }
                else {
                    chunks.push(next.value);
                    total += next.value.length;
                }
            }
        }
        catch (error) {
            this.ended = true;
            this.failure = { error };
        }
        const only = chunks.length === 1 ? chunks[0] : undefined;
        this.buffered = only ? Buffer.from(only.buffer, only.byteOffset, only.length) : Buffer.concat(chunks);
    }
}

;// CONCATENATED MODULE: ./src/sources/problems.ts
// Node's own messages for these repeat the path and name the system call.
const PLAIN_CAUSES = new Map([
    ['ENOENT', 'it does not exist'],
    ['ENOTDIR', 'it does not exist'],
    ['EACCES', 'permission was denied'],
    ['EPERM', 'permission was denied'],
    ['ELOOP', 'its symbolic links form a loop'],
]);
function unreadable(name, error) {
    return { message: `Could not read ${name}: ${causeOf(error)}.`, leftUnread: true };
}
function partlyRead(name, error) {
    return { message: `Could not read all of ${name}: ${causeOf(error)}.`, leftUnread: true };
}
function nothingToRead(name, reason) {
    return { message: `Nothing to read in ${name}: ${reason}.`, leftUnread: false };
}
function causeOf(error) {
    return PLAIN_CAUSES.get(codeOf(error)) ?? messageOf(error).replace(/\.$/, '');
}
function codeOf(error) {
    return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : '';
}
function messageOf(error) {
    return String(typeof error === 'object' && error !== null && 'message' in error ? error.message : error);
}

;// CONCATENATED MODULE: ./src/sources/archives/inflate.ts



const SMALL_STREAM_BYTES = 32 * 1024;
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
        return (0,external_node_zlib_namespaceObject.inflateRawSync)(compressed, { info: true, maxOutputLength: CHUNK_BYTES });
    }
    catch {
        // Larger than that, or damaged: the stream deals with both.
        return undefined;
    }
}
async function* inflateInBackground(reader) {
    const inflater = (0,external_node_zlib_namespaceObject.createInflateRaw)({ chunkSize: CHUNK_BYTES });
    const feeding = feed(inflater, reader);
    try {
        yield* inflater;
    }
    catch (error) {
        // Iterating a stream that fails drops what it had ready.
        const ready = inflater.read();
        if (ready)
            yield ready;
        if (codeOf(error) === 'Z_BUF_ERROR')
            reader.throwTruncated();
        throw new Error(`the compressed data is corrupt (${causeOf(error)})`, { cause: error });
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

;// CONCATENATED MODULE: ./src/sources/archives/gzip.ts


const MAGIC = Buffer.from([0x1f, 0x8b]);
const FIXED_HEADER_BYTES = 10;
const TRAILER_BYTES = 8;
const gzip_FLAGS = { headerChecksum: 2, extra: 4, name: 8, comment: 16 };
const MAX_TEXT_FIELD_BYTES = 4096;
/**
 * Decompresses every member of a gzip stream.
 * The framing is read here because zlib's gunzip drops the last chunk, a log's most telling, over a bad trailer.
 */
async function* gunzip(reader) {
    while ((await reader.peek(MAGIC.length)).equals(MAGIC)) {
        await skipHeader(reader);
        yield* checksummed(inflate(reader), async () => (await reader.read(TRAILER_BYTES)).readUInt32LE(0));
        await reader.skipNuls();
    }
    if ((await reader.peek(1)).length > 0)
        throw new Error('other data follows the end of the gzip stream');
    reader.throwIfFailed();
}
async function skipHeader(reader) {
    const flags = (await reader.read(FIXED_HEADER_BYTES)).readUInt8(3);
    if (flags & gzip_FLAGS.extra)
        await reader.read((await reader.read(2)).readUInt16LE(0));
    if (flags & gzip_FLAGS.name)
        await skipTextField(reader);
    if (flags & gzip_FLAGS.comment)
        await skipTextField(reader);
    if (flags & gzip_FLAGS.headerChecksum)
        await reader.read(2);
}
async function skipTextField(reader) {
    const ahead = await reader.peek(MAX_TEXT_FIELD_BYTES);
    const end = ahead.indexOf(0);
    if (end < 0 && ahead.length < MAX_TEXT_FIELD_BYTES)
        reader.throwTruncated();
    if (end < 0)
        throw new Error('the gzip header is corrupt');
    reader.advance(end + 1);
}

;// CONCATENATED MODULE: external "node:timers/promises"
const promises_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");
// EXTERNAL MODULE: ./node_modules/tar-stream/index.js
var tar_stream = __nccwpck_require__(6118);
;// CONCATENATED MODULE: ./src/sources/archives/tar.ts


const BLOCK_BYTES = 512;
const FEED_BYTES = 512 * BLOCK_BYTES;
const tar_MAGIC = { start: 257, end: 263, forms: ['ustar\0', 'ustar '] };
function looksLikeTar(head) {
    return head.includes(0) && tar_MAGIC.forms.includes(head.toString('latin1', tar_MAGIC.start, tar_MAGIC.end));
}
async function* tarEntries(reader) {
    const pieces = piecesOf(reader);
    for await (const piece of pieces) {
        const isFile = !(piece instanceof Uint8Array) && (piece.type === 'file' || piece.type === 'contiguous-file');
        if (isFile)
            yield { name: piece.name, bytes: contentOf(piece, pieces) };
    }
    reader.throwIfFailed();
}
async function* contentOf({ size }, pieces) {
    for (let left = size; left > 0;) {
        const { value } = await pieces.next();
        if (!(value instanceof Uint8Array))
            return;
        left -= value.length;
        yield value;
    }
}
/** The extractor gives up at a corrupt header, so a new one starts at the next intact one. */
async function* piecesOf(reader) {
    let isCorrupt = false;
    while ((yield* piecesUntilCorruption(reader)) === 'corrupt') {
        isCorrupt = true;
        let block = await reader.peek(BLOCK_BYTES);
        for (; block.length > 0 && !looksLikeTar(block); block = await reader.peek(BLOCK_BYTES))
            reader.advance(block.length);
        if (block.length === 0)
            break;
    }
    reader.throwIfFailed();
    if (isCorrupt)
        throw new Error('a tar header is corrupt, so its file was skipped');
}
// Piped, the extractor drops what it has buffered when the archive is cut. So it gets a chunk at a time, and is emptied.
async function* piecesUntilCorruption(reader) {
    const start = reader.position;
    const pieces = [];
    const state = { isCorrupt: false, nextHeader: start };
    const extractor = (0,tar_stream.extract)();
    extractor.on('error', () => (state.isCorrupt = true));
    extractor.on('entry', (header, content, next) => {
        pieces.push(header);
        state.nextHeader = start + content.offset + (1 + Math.ceil(header.size / BLOCK_BYTES)) * BLOCK_BYTES;
        content.on('data', (bytes) => pieces.push(bytes));
        content.on('end', next);
    });
    for (let chunk = await reader.peek(FEED_BYTES); chunk.length > 0; chunk = await reader.peek(FEED_BYTES)) {
        extractor.write(chunk);
        // It does no I/O, so by the next turn of the event loop it is through with the chunk.
        await (0,promises_namespaceObject.setImmediate)();
        const pastCorruption = Math.max(state.nextHeader - reader.position, 0) + BLOCK_BYTES;
        reader.advance(state.isCorrupt ? Math.min(pastCorruption, chunk.length) : chunk.length);
        yield* pieces.splice(0);
        if (state.isCorrupt)
            return 'corrupt';
    }
    const hasEndMarker = reader.position >= state.nextHeader + BLOCK_BYTES;
    return hasEndMarker ? 'ended' : reader.throwTruncated();
}

// EXTERNAL MODULE: ./node_modules/yauzl/index.js
var yauzl = __nccwpck_require__(663);
;// CONCATENATED MODULE: external "node:buffer"
const external_node_buffer_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");
;// CONCATENATED MODULE: ./src/sources/archives/zip/local-header.ts



const LOCAL_HEADER_SIGNATURE = Buffer.from('PK\x03\x04', 'latin1');
const FIXED_BYTES = 30;
const local_header_FLAGS = { encrypted: 1, streamed: 8 };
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
        encrypted: (flags & local_header_FLAGS.encrypted) !== 0,
        streamed: (flags & local_header_FLAGS.streamed) !== 0,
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
        return inflate(reader);
    throw new Error(`${OTHER_METHODS.get(header.method) ?? `method ${header.method}`} compression is not supported`);
}
/** Many tools write UTF-8 without saying so, and old Windows ones write code page 437 and backslashes. */
function decodeName(raw) {
    return ((0,external_node_buffer_namespaceObject.isUtf8)(raw) ? raw.toString() : (0,yauzl/* getFileNameLowLevel */.ax)(0, raw, [], false)).replaceAll('\\', '/');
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
    yield* checksummed(data, () => (header.streamed ? readDescriptorChecksum(reader) : header.crc));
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

;// CONCATENATED MODULE: external "node:fs/promises"
const external_node_fs_promises_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");
;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");
;// CONCATENATED MODULE: ./src/sources/archives/zip/seekable.ts





const MAX_BYTES_IN_MEMORY = 4 * CHUNK_BYTES;
async function seekableFile(path) {
    const file = await (0,external_node_fs_promises_namespaceObject.open)(path);
    return overFile(file, (await file.stat()).size);
}
/** Stores a stream up to its end or its failure, which the reader keeps. */
async function seekableCopy(reader) {
    const start = await reader.peek(MAX_BYTES_IN_MEMORY);
    if (start.length < MAX_BYTES_IN_MEMORY)
        return overBuffer(start);
    let file;
    try {
        const path = (0,external_node_path_namespaceObject.join)((0,external_node_os_namespaceObject.tmpdir)(), `faultmark-zip-${crypto.randomUUID()}`);
        file = await (0,external_node_fs_promises_namespaceObject.open)(path, 'wx+', 0o600);
        // Unlinked while open, the file disappears with its handle, even if the process is killed.
        await (0,external_node_fs_promises_namespaceObject.unlink)(path);
        for (let chunk = start; chunk.length > 0; chunk = await reader.peek(CHUNK_BYTES)) {
            await file.appendFile(chunk);
            reader.advance(chunk.length);
        }
        return overFile(file, (await file.stat()).size);
    }
    catch (error) {
        await file?.close();
        throw new Error(`a temporary copy could not be written to ${(0,external_node_os_namespaceObject.tmpdir)()} (${causeOf(error)})`, { cause: error });
    }
}
function overBuffer(bytes) {
    const chunkAt = (position) => Promise.resolve(bytes.subarray(position, position + CHUNK_BYTES));
    return { size: bytes.length, range: (start, end) => rangeOf(chunkAt, start, end), close: () => Promise.resolve() };
}
function overFile(file, size) {
    // Small entries lie side by side, so one large read serves hundreds of them.
    let cached = { start: 0, bytes: Buffer.alloc(0) };
    const chunkAt = async (position) => {
        if (position >= size)
            return Buffer.alloc(0);
        if (position < cached.start || position >= cached.start + cached.bytes.length) {
            const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, size - position));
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
            for (const file of files)
                yield { name: file.name, bytes: listedBytes(zip, file) };
            source.throwIfFailed();
        }
        else {
            const reader = new ByteReader(replay(zip, source));
            yield* salvageEntries(reader);
            reader.throwIfFailed();
        }
    }
    finally {
        await zip.close();
    }
}
async function* listedBytes(zip, file) {
    const reader = new ByteReader(zip.range(file.offset, zip.size));
    const data = dataAfter(await readLocalHeader(reader), reader, () => reader.take(file.compressedSize));
    yield* checksummed(data, () => file.crc);
}
/** The bytes of a zip without a directory, ending in the reason for that, so that a cut download is named as such. */
async function* replay(zip, source) {
    yield* zip.range(0, zip.size);
    source.throwIfFailed();
    throw new Error('the zip is truncated, or its directory is corrupt');
}

;// CONCATENATED MODULE: ./src/sources/format.ts

/** How much of a file's start decides what it is. */
const HEAD_BYTES = 8192;
const unsupported = (compression) => ({ kind: 'unsupported', compression });
const SIGNATURES = [
    ['PK\x03\x04', { kind: 'zip' }],
    ['PK\x05\x06', { kind: 'zip' }], // without entries
    ['PK\x07\x08', { kind: 'zip' }], // first part of a split archive
    ['\x1f\x8b', { kind: 'gzip' }],
    ['\xfd7zXZ\x00', unsupported('xz')],
    ['\x5d\x00\x00\x80\x00', unsupported('lzma')],
    ['\x28\xb5\x2f\xfd', unsupported('zstd')],
    ['\x50\x2a\x4d\x18', unsupported('zstd')], // as pzstd writes it
    ['7z\xbc\xaf\x27\x1c', unsupported('7z')],
    ['\x04\x22\x4d\x18', unsupported('lz4')],
    ['\x02\x21\x4c\x18', unsupported('lz4')], // legacy frames
    ['Rar!\x1a\x07', unsupported('rar')],
    ['LZIP\x01', unsupported('lzip')],
    ['\x89LZO\x00', unsupported('lzop')],
    ['\xff\x06\x00\x00sNaPpY', unsupported('snappy')],
    ['\x1f\x9d', unsupported('compress (.Z)')],
    // Binary formats that can start with enough text or padding to pass for a log.
    ['%PDF-', { kind: 'binary' }],
    ['\x89PNG', { kind: 'binary' }],
    ['\xff\xd8\xff', { kind: 'binary' }], // JPEG
    ['\x7fELF', { kind: 'binary' }],
    ['\xca\xfe\xba\xbe', { kind: 'binary' }], // Java class
    ['\xde\x12\x04\x95', { kind: 'binary' }], // gettext catalogue
    ['!<arch>\n', { kind: 'binary' }],
    ['SQLite format 3\x00', { kind: 'binary' }],
    ['\x00\x05\x16\x07', { kind: 'binary' }], // the ._ files that macOS adds to archives
];
// Its signature is plain letters, so the first block's is required too.
const BZIP2 = /^BZh[1-9](1AY&SY|.rE8P)/;
// Its signature changes with every release, and its docstrings can outweigh its code.
const PYTHON_BYTECODE = /^.[^ -~]\r\n.\0{3}/s;
/** Tells a format by content alone. `raw` is whatever has no signature: text or not. */
function formatOf(head) {
    // A tar starts with a file name, which could spell any signature.
    if (looksLikeTar(head))
        return { kind: 'tar' };
    const start = head.toString('latin1', 0, 16);
    if (BZIP2.test(start))
        return unsupported('bzip2');
    if (PYTHON_BYTECODE.test(start))
        return { kind: 'binary' };
    return SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1] ?? { kind: 'raw' };
}

;// CONCATENATED MODULE: ./src/sources/looks-like-text.ts
// About 9% of compressed or random bytes are control codes that no terminal output has.
const MAX_ODD_SHARE = 0.05;
// Lets a stray control code pass in a very short file.
const ALWAYS_ALLOWED = 2;
// Even in other scripts, spaces, digits and line ends are ASCII.
const MIN_ASCII_SHARE_IN_UTF16 = 0.1;
const looks_like_text_SPACE = 0x20;
/** Judges the start of a file by its control codes only, so that any encoding passes, valid or not. */
function looksLikeText(head) {
    return hasUtf16Bom(head) || looksLikeByteText(head) || looksLikeUtf16(head);
}
function hasUtf16Bom(head) {
    return (head[0] === 0xff && head[1] === 0xfe) || (head[0] === 0xfe && head[1] === 0xff);
}
/** NULs count neither way: crashes and log rotation leave runs of them in text. */
function looksLikeByteText(head) {
    let odd = 0;
    let nuls = 0;
    // eslint-disable-next-line @typescript-eslint/prefer-for-of -- runs for every file, and an iterator is far slower
    for (let index = 0; index < head.length; index++) {
        const byte = head[index] ?? 0;
        if (byte >= looks_like_text_SPACE)
            continue;
        if (byte === 0)
            nuls++;
        else if (isOddControl(byte))
            odd++;
    }
    return odd <= Math.max(ALWAYS_ALLOWED, (head.length - nuls) * MAX_ODD_SHARE);
}
/** Big-endian text read from its second byte is little-endian, near enough to count control codes. */
function looksLikeUtf16(head) {
    return [0, 1].some((start) => {
        let odd = 0;
        let ascii = 0;
        for (let index = start; index + 1 < head.length; index += 2) {
            const unit = head.readUInt16LE(index);
            if (isOddControl(unit))
                odd++;
            else if (unit < 0x7f)
                ascii++;
        }
        return ascii >= (head.length / 2) * MIN_ASCII_SHARE_IN_UTF16 && odd <= ascii * MAX_ODD_SHARE;
    });
}
/** Any control code but bell to carriage return, and escape. */
function isOddControl(code) {
    return code < looks_like_text_SPACE && (code < 0x07 || (code > 0x0d && code !== 0x1b));
}

;// CONCATENATED MODULE: ./src/sources/unpacking.ts








/** One input's way down through its archives to its text files. */
class Unpacking {
    input;
    budget;
    report;
    entryCount = 0;
    textFileCount = 0;
    givenUp = false;
    whyNoText = 'the archive holds no text file';
    // A failure surfaces in every layer that was being read, and is reported by the innermost.
    reported = new Set();
    constructor(input, budget, report) {
        this.input = input;
        this.budget = budget;
        this.report = report;
    }
    async *files() {
        const { name, path, discovered } = this.input;
        yield* this.filesIn({ name, path, depth: 0, bytes: this.budget.watched(() => this.input.open()) });
        if (this.textFileCount === 0 && this.reported.size === 0 && !discovered) {
            this.report(nothingToRead(name, this.whyNoText));
        }
    }
    async *filesIn(layer) {
        const countBefore = this.textFileCount;
        const reader = new ByteReader(this.budget.timed(layer.bytes));
        try {
            const format = formatOf(await reader.peek(HEAD_BYTES));
            if (format.kind === 'unsupported')
                throw new Error(`${format.compression} compression is not supported`);
            if (format.kind === 'raw')
                yield* this.fileIfText(layer, reader);
            else if (format.kind === 'binary')
                this.skip(layer, 'it is a binary file');
            else
                yield* this.filesInArchive(layer, format.kind, reader);
        }
        catch (error) {
            this.fail(error, (this.textFileCount > countBefore ? partlyRead : unreadable)(layer.name, error));
        }
        finally {
            await reader.close();
        }
    }
    filesInArchive(layer, kind, reader) {
        const { limits } = this.budget;
        if (layer.depth >= limits.archiveDepth)
            throw new LimitReached('archiveDepth', limits);
        switch (kind) {
            case 'gzip':
                return this.filesIn({ name: layer.name, depth: layer.depth + 1, bytes: gunzip(reader) });
            case 'tar':
                return this.filesInEntries(layer, tarEntries(this.charging(layer, reader)), { charged: true });
            case 'zip': {
                const source = new ByteReader(this.budget.capped(reader.rest(), 'totalBytes'));
                // One more than allowed, to tell a zip at the limit from one past it.
                const entries = zipEntries(source, { path: layer.path, maxFiles: limits.archiveEntries + 1 });
                return this.filesInEntries(layer, entries, { charged: false });
            }
        }
    }
    async *filesInEntries(archive, entries, { charged }) {
        const { limits } = this.budget;
        for await (const entry of entries) {
            this.budget.checkClock();
            if (++this.entryCount > limits.archiveEntries)
                throw new LimitReached('archiveEntries', limits);
            const name = `${archive.name}/${entry.name.replace(/^(\.?\/)+/, '')}`;
            yield* this.filesIn({ name, bytes: entry.bytes, depth: archive.depth + 1, charged });
            if (this.givenUp)
                return;
        }
    }
    async *fileIfText(layer, source) {
        const reader = new ByteReader(this.budget.capped(this.charging(layer, source).rest(), 'fileBytes'));
        // A log rotated under its writer starts with a hole of any length. What follows tells what it is.
        const leadingNuls = await reader.skipNuls();
        const head = await reader.peek(HEAD_BYTES);
        if (head.length === 0) {
            reader.throwIfFailed();
            this.skip(layer, leadingNuls > 0 ? 'it holds only NUL bytes' : 'it is empty');
        }
        else if (looksLikeText(head)) {
            this.textFileCount++;
            yield { name: layer.name, bytes: this.textBytes(layer.name, leadingNuls, reader) };
        }
        else {
            // Corruption can make text look binary. If it has shown by now, it must not pass in silence.
            source.throwIfFailed();
            this.skip(layer, 'it is a binary file');
        }
    }
    async *textBytes(name, leadingNuls, reader) {
        for (let left = leadingNuls; left > 0; left -= CHUNK_BYTES)
            yield Buffer.alloc(Math.min(left, CHUNK_BYTES));
        try {
            yield* reader.rest();
        }
        catch (error) {
            this.fail(error, partlyRead(name, error));
        }
    }
    charging(layer, reader) {
        return layer.charged ? reader : new ByteReader(this.budget.charged(reader.rest()));
    }
    skip(layer, reason) {
        if (layer.depth === 0)
            this.whyNoText = reason;
    }
    fail(error, problem) {
        if (this.givenUp || this.reported.has(error))
            return;
        this.reported.add(error);
        this.givenUp = error instanceof LimitReached && error.endsInput;
        this.report(problem);
    }
}

;// CONCATENATED MODULE: ./src/sources/unpacker.ts



/** Turns inputs into text files, within limits that all its calls share. The clock starts when it is made. */
class Unpacker {
    budget;
    constructor(limits = DEFAULT_READ_LIMITS) {
        this.budget = new Budget(limits);
    }
    /**
     * Yields whatever text is readable; a file's bytes are gone once the next file is asked for.
     * Bad input never throws, here or in a file's bytes: it goes to `report`. Calls may overlap.
     */
    unpack(input, report) {
        return new Unpacking(input, this.budget, report).files();
    }
}

;// CONCATENATED MODULE: ./src/structure/ci/actions.ts

const ACTION_REFERENCE = /^Run (?:[\w.-]+\/[\w./-]+@\S+|\.\/\S*|docker:\/\/\S+)$/;
const HOUSEKEEPING = /^(?:Post job cleanup\.|Print service container logs: \S+|Stop and remove container: \S+)$/;
const RUNNER_ERROR = /^(?:Process completed with exit code|The operation was canceled|The (?:action|job|runner|self-hosted runner|hosted runner)\b)/;
/** GitHub Actions job logs. */
const actions = {
    keywords: [
        '##[group]Run ',
        '##[error]',
        'Post job cleanup.',
        'Print service container logs',
        'Stop and remove container',
        'Cleaning up orphan processes',
    ],
    open: (outline) => new ActionsReader(outline),
};
class ActionsReader {
    outline;
    echoEnd = -1;
    runsScript = false;
    runsAction = false;
    constructor(outline) {
        this.outline = outline;
    }
    read(record) {
        if (record.index <= this.echoEnd || record.stream !== '')
            return;
        if (record.marker === 'group')
            this.readHeader(record);
        else if (record.marker === 'error')
            this.readError(record);
        else if (HOUSEKEEPING.test(record.text))
            this.beginStep(record);
        else if (record.text === 'Cleaning up orphan processes')
            this.completeJob(record);
    }
    quotes(record) {
        return record.index <= this.echoEnd || record.marker === 'debug' || record.marker === 'command';
    }
    // Programs open groups named "Run ..." too, but only the runner's hold a shell or inputs.
    readHeader(header) {
        let [isStep, runsScript, last] = [ACTION_REFERENCE.test(header.text), false, header];
        for (last of following(header)) {
            if (last.marker === 'endgroup' || last.marker === 'group')
                break;
            runsScript ||= last.text.startsWith('shell: ');
            isStep ||= runsScript || last.text === 'with:' || last.text === 'env:';
        }
        if (!isStep && last.index > header.index + 1)
            return;
        this.beginStep(header);
        this.echoEnd = last.marker === 'group' ? last.index - 1 : last.index;
        this.runsScript = runsScript;
        this.runsAction = !runsScript;
    }
    // Problem matchers mark errors in scripts that go on to succeed, so there only the runner's own word counts.
    readError(record) {
        if (this.runsScript && !RUNNER_ERROR.test(record.text))
            return;
        this.outline.step.outcome = this.outline.outcome = 'failed';
    }
    beginStep(record) {
        const { outline } = this;
        const { step } = outline;
        if (this.runsAction && this.endsInCrash(record))
            step.outcome = outline.outcome = 'failed';
        if (step.outcome === 'unknown')
            step.outcome = 'passed';
        outline.begin('step', record.text, record);
        this.runsScript = this.runsAction = false;
    }
    // When an action's own process crashes, the runner fails the step without a word.
    endsInCrash(nextHeader) {
        const failure = this.outline.failures.last;
        return failure?.kind === 'crash' && failure.start > this.outline.step.start && failure.end >= nextHeader.index - 4;
    }
    completeJob(record) {
        this.beginStep(record);
        this.outline.step.outcome = 'passed';
        if (this.outline.outcome === 'unknown')
            this.outline.outcome = 'passed';
    }
}

;// CONCATENATED MODULE: ./src/structure/ci/docker.ts

const STAGE_RESULT = /^(?:(DONE [\d.]+s|CACHED)$|ERROR: )/;
// BuildKit builds on without a cache that it cannot import.
const OPTIONAL_STAGE = /cache importer|importing cache manifest/;
const INSTRUCTION = /^\[[^\]]+\] (.+)/;
const CONTAINER_EXIT = /^([a-zA-Z][\w.-]*[-_]\d+) exited with code (\d+)/;
const STOPPING = /^(?:Aborting on container exit|Gracefully stopping)/;
/** BuildKit's plain progress, where each numbered instruction is a stage. */
const buildKit = {
    keywords: [' DONE ', ' ERROR: '],
    open: (outline) => ({
        read: (record) => {
            const result = record.stream.startsWith('#') ? STAGE_RESULT.exec(record.text) : null;
            // The stage's own output carries the elapsed time after its number; BuildKit's remarks do not.
            if (!result || !record.raw.includes(`${record.stream} ${result[0].slice(0, 4)}`))
                return;
            if (result[1] !== undefined || OPTIONAL_STAGE.test(record.text))
                passStage(record, outline);
            else
                failStage(record, outline);
        },
    }),
};
function passStage(record, outline) {
    const stage = outline.streamStage(record.stream, record);
    if (stage)
        stage.outcome = 'passed';
    if (!record.text.startsWith('ERROR'))
        outline.endStream(record.stream, record, 'passed');
}
function failStage(record, outline) {
    const stage = outline.streamStage(record.stream, record);
    const heading = [...preceding(record)].findLast(({ stream, text }) => stream === record.stream && INSTRUCTION.test(text));
    if (stage)
        Object.assign(stage, { outcome: 'failed', name: INSTRUCTION.exec(heading?.text ?? '')?.[1] ?? stage.name });
    if (record.text.includes('did not complete successfully'))
        outline.endStream(record.stream, record);
}
/** `docker compose up`, where each container is a stage. */
const compose = {
    keywords: [' exited with code ', 'Aborting on container exit', 'Gracefully stopping'],
    open: (outline) => {
        let stoppedIn;
        return {
            read: (record) => {
                if (STOPPING.test(record.text))
                    stoppedIn = outline.step;
                const [, container, status] = CONTAINER_EXIT.exec(record.text) ?? [];
                if (container === undefined)
                    return;
                // Once Compose is stopping the rest, their exit codes only tell how they were stopped.
                const passed = status === '0' || stoppedIn === outline.step;
                const last = [...preceding(record)].find(({ stream }) => stream === container);
                if (last)
                    outline.endStream(container, last, passed ? 'passed' : 'failed');
            },
            quotes: (record) => stoppedIn === outline.step && CONTAINER_EXIT.test(record.text),
        };
    },
};

;// CONCATENATED MODULE: ./src/structure/ci/gitlab.ts
const SECTION = /section_(start|end):\d+:([\w.-]+)/g;
const SCRIPT = /^(?:step_|build_)script$/;
const PREPARATION = /^(?:resolve_secrets|prepare_executor|prepare_script|get_sources|restore_cache|download_artifacts)$/;
const AFTERMATH = /^(?:after_script|archive_cache\w*|upload_artifacts\w*|cleanup_file_variables)$/;
const JOB_RESULT = /^(?:Job (succeeded)$|ERROR: Job failed\b)/;
/** GitLab CI, where the runner's sections and each command of the script are steps. */
const gitlab = {
    keywords: ['section_start:', 'section_end:', '$ ', 'Job succeeded', 'ERROR: Job failed'],
    open: (outline) => new GitLabReader(outline),
};
class GitLabReader {
    outline;
    isInScript = false;
    /** The last step that could have failed the job. Only the log's last line says whether it did. */
    lastWork;
    constructor(outline) {
        this.outline = outline;
    }
    read(record) {
        for (const [, edge, name = ''] of record.raw.matchAll(SECTION)) {
            if (edge === 'end')
                this.endSection(name, record);
            else
                this.beginSection(name, record);
        }
        if (this.isInScript && record.text.startsWith('$ '))
            this.beginWork(record.text.slice(2), record);
        const result = JOB_RESULT.exec(record.text);
        if (!result)
            return;
        this.outline.outcome = result[1] ? 'passed' : 'failed';
        if (this.lastWork)
            this.lastWork.outcome = this.outline.outcome;
        if (this.outline.step.name === '')
            this.outline.step.outcome = this.outline.outcome;
    }
    beginSection(name, record) {
        if (SCRIPT.test(name) || PREPARATION.test(name))
            this.beginWork(name, record);
        else if (AFTERMATH.test(name))
            this.outline.begin('step', name, record).outcome = 'passed';
        this.isInScript ||= SCRIPT.test(name);
    }
    endSection(name, record) {
        if (!SCRIPT.test(name) && !PREPARATION.test(name) && !AFTERMATH.test(name))
            return;
        this.outline.end('step', record.previous() ?? record);
        this.isInScript = false;
    }
    beginWork(name, record) {
        if (this.lastWork)
            this.lastWork.outcome = 'passed';
        this.lastWork = this.outline.begin('step', name, record);
    }
}

;// CONCATENATED MODULE: ./src/structure/ci/jenkins.ts
const STAGE = /^\[Pipeline\] \{ \((.+)\)$/;
const STAGE_END = '[Pipeline] // stage';
const SKIPPED = /^Stage ".*" skipped due to/;
const jenkins_AFTERMATH = /^Declarative: Post Actions$/;
const BUILD_STEP_FAILED = /^Build step '(.*)' (?:marked build as failure|changed build result to)/;
const FAILED_BRANCH = /^Failed in branch (.+)$/;
const RESULT = /^Finished: (SUCCESS|FAILURE|UNSTABLE|ABORTED)$/;
/** Jenkins, freestyle or pipeline. */
const jenkins = {
    keywords: ['[Pipeline] { (', STAGE_END, 'skipped due to', "Build step '", 'Failed in branch', 'Finished: '],
    open: (outline) => new JenkinsReader(outline),
};
class JenkinsReader {
    outline;
    /** The stages that ran. A pipeline stops at the first that fails, and says so only at its very end. */
    ran = [];
    isParallel = false;
    constructor(outline) {
        this.outline = outline;
    }
    read(record) {
        const { outline } = this;
        const { text } = record;
        const stage = STAGE.exec(text)?.[1];
        const buildStep = BUILD_STEP_FAILED.exec(text)?.[1];
        const result = RESULT.exec(text)?.[1];
        if (stage !== undefined)
            this.beginStage(stage, record);
        else if (text === STAGE_END)
            outline.end('step', record);
        else if (SKIPPED.test(text) && this.ran.at(-1) === outline.step)
            this.ran.pop();
        else if (FAILED_BRANCH.test(text))
            this.isParallel = true;
        else if (buildStep !== undefined)
            outline.end('step', record, 'failed');
        else if (result !== undefined)
            this.conclude(result);
    }
    beginStage(name, record) {
        const stage = this.outline.begin('step', name, record);
        if (jenkins_AFTERMATH.test(name))
            stage.outcome = 'passed';
        else if (this.ran.length < 1000)
            this.ran.push(stage);
    }
    conclude(result) {
        this.outline.outcome = result === 'SUCCESS' ? 'passed' : 'failed';
        // Parallel branches mix their output, and an unstable build goes on after its failure.
        if (this.isParallel || result === 'UNSTABLE')
            return;
        for (const stage of this.ran)
            stage.outcome = stage === this.ran.at(-1) ? this.outline.outcome : 'passed';
    }
}

;// CONCATENATED MODULE: ./src/structure/ci/stages.ts
const NOUN = String.raw `(?:pipeline )?(?:stage|step|phase):? ["'\x60]?(?<name>[A-Za-z][\w.:/-]*\w)["'\x60]?`;
const BEGINS = new RegExp(String.raw `\b(?:Running|Starting|Entering|Executing) ${NOUN}\.{0,3}$`, 'i');
const ENDS = new RegExp(String.raw `\b${NOUN} (?<result>completed|succeeded|finished|passed|failed)\b(?<rest>.*)`, 'i');
const PROW_RESULT = /Reporting job state '(succeeded|failed)'/;
/** Pipelines that announce their stages in words: Prow's ci-operator, and many a deployment script. */
const stages = {
    keywords: ['stage ', 'step ', 'phase ', 'stage: ', 'step: ', 'phase: ', 'Reporting job state'],
    open: (outline) => ({
        read: (record) => {
            readStage(record, outline);
        },
    }),
};
function readStage(record, outline) {
    const stage = outline.current('stage');
    const begun = BEGINS.exec(record.text)?.groups?.name;
    // A stage that starts over before it has ended is being retried, and stays one stage.
    if (begun !== undefined && begun !== stage?.name)
        outline.begin('stage', begun, record);
    const ended = ENDS.exec(record.text)?.groups;
    if (stage && ended?.name === stage.name) {
        const failed = /fail|error/i.test(`${ended.result ?? ''}${ended.rest ?? ''}`);
        outline.end('stage', record, failed ? 'failed' : 'passed');
    }
    const result = PROW_RESULT.exec(record.text)?.[1];
    if (result)
        outline.outcome = result === 'failed' ? 'failed' : 'passed';
}

;// CONCATENATED MODULE: ./src/structure/ci/tekton.ts

const BLAME = /"step-([a-z0-9-]+)" exited with code [1-9]|\bcontainer step-([a-z0-9-]+) has failed/;
const RUN_FAILED = /^task \S+ has failed: |^Tasks Completed: \d+ \(Failed: [1-9]|Run "[^"]+" failed to finish within/;
const RUN_PASSED = /^Tasks Completed: \d+ \(Failed: 0, Cancelled 0\)/;
const tekton_SKIPPED = 'Skipping step because a previous step failed';
const MOST_BLAMED = 100;
/** Tekton logs, whose records carry `[step]` or `[task : step]`. */
const tekton = {
    keywords: ['has failed', 'Tasks Completed:', 'failed to finish within', 'Skipping step because'],
    open: (outline) => new TektonReader(outline),
};
class TektonReader {
    outline;
    blamed = new Set();
    constructor(outline) {
        this.outline = outline;
    }
    read(record) {
        const blame = BLAME.exec(record.text);
        const step = blame?.[1] ?? blame?.[2];
        if (step !== undefined && this.blamed.size < MOST_BLAMED)
            this.blamed.add(step);
        if (record.text.endsWith(tekton_SKIPPED) && record.stream !== '')
            this.blameStepBefore(record);
        if (blame || RUN_FAILED.test(record.text))
            this.outline.outcome = 'failed';
        else if (RUN_PASSED.test(record.text))
            this.outline.outcome = 'passed';
    }
    quotes(record) {
        return record.text.endsWith(tekton_SKIPPED);
    }
    // The blame may come before its step or after it, so outcomes wait for the end.
    finish(last) {
        if (this.blamed.size === 0)
            return;
        const lastOfStep = [last, ...preceding(last)].find(({ stream }) => this.isBlamed(stream));
        const stages = () => [...this.outline.steps].filter(({ kind }) => kind === 'stage');
        if (lastOfStep && !stages().some(({ name, outcome }) => name === lastOfStep.stream && outcome === 'failed')) {
            this.outline.endStream(lastOfStep.stream, lastOfStep, 'failed');
        }
        if (!stages().some(({ name }) => this.isBlamed(name)))
            return;
        for (const stage of stages())
            stage.outcome = this.isBlamed(stage.name) ? 'failed' : 'passed';
    }
    isBlamed(label) {
        return this.blamed.has(label) || this.blamed.has(label.replace(/^.* : /, ''));
    }
    blameStepBefore(skipped) {
        this.outline.outcome = 'failed';
        let before = skipped.previous();
        while (before?.stream === '')
            before = before.previous();
        if (!before || before.text.endsWith(tekton_SKIPPED) || this.blamed.size >= MOST_BLAMED)
            return;
        this.outline.endStream(before.stream, before, 'failed');
        this.blamed.add(before.stream);
    }
}

;// CONCATENATED MODULE: ./src/structure/ci/travis.ts

// A command of several lines ends its notice on a line of its own.
const COMMAND_RESULT = /^(?!ERROR: ).*" (?:failed and )?exited with (\d+)(?: during.*|\.)$/;
const BUILD_RESULT = /^Done\. Your build exited with (\d+)\.$/;
const BUILD_STOPPED = /^(?:Your build has been stopped\.|The (?:job|build) has been terminated)/;
const STALLED = /^(?:No output has been received in the last|The job exceeded the maximum (?:time limit|log length))/;
/** Travis CI, where each command of the build is a step. */
const travis = {
    keywords: [
        ...['travis_time:start', 'exited with ', 'build has been stopped', 'has been terminated'],
        ...['No output has been received', 'The job exceeded the maximum'],
    ],
    open: (outline) => {
        let isTravis = false;
        return {
            read: (record) => {
                isTravis ||= /travis_time:start|(?:The command ".*"|Your build) (?:failed and )?exited with/.test(record.raw);
                if (record.raw.includes('travis_time:start'))
                    beginCommand(record, outline);
                else if (isTravis)
                    readResult(record, outline);
            },
        };
    },
};
// Outside the script phase a command that succeeds ends without a word.
function beginCommand(record, outline) {
    const command = [record, ...following(record, 1)].find(({ text }) => text.startsWith('$ '));
    if (outline.step.outcome === 'unknown')
        outline.step.outcome = 'passed';
    outline.begin('step', command?.text.slice(2) ?? '', record);
}
function readResult(record, outline) {
    const { text } = record;
    const commandStatus = COMMAND_RESULT.exec(text)?.[1];
    const buildStatus = BUILD_RESULT.exec(text)?.[1];
    if (commandStatus !== undefined) {
        outline.step.outcome = commandStatus === '0' ? 'passed' : 'failed';
        outline.end('step', record);
    }
    else if (buildStatus !== undefined) {
        outline.outcome = buildStatus === '0' ? 'passed' : 'failed';
        const isExplained = [...outline.steps].some(({ outcome }) => outcome === 'failed');
        outline.step.outcome = isExplained ? 'passed' : outline.outcome;
    }
    else if (STALLED.test(text)) {
        outline.step.outcome = outline.outcome = 'failed';
    }
    else if (BUILD_STOPPED.test(text)) {
        outline.outcome = 'failed';
    }
}

;// CONCATENATED MODULE: ./src/structure/kubernetes/event.ts
const UNIT_MILLISECONDS = { s: 1e3, m: 6e4, h: 36e5, d: 864e5, y: 31536e6 };
/** kubectl rounds ages down, so `41m` is anywhere from 41 to 42 minutes ago. */
function timeOfAge(age) {
    let [total, precision] = [0, 0];
    for (const [, amount, unit = ''] of age.matchAll(/(\d+)([smhdy])/g)) {
        precision = UNIT_MILLISECONDS[unit] ?? 0;
        total += Number(amount) * precision;
    }
    return precision === 0 ? undefined : { clock: 'age', earliest: -(total + precision - 1), latest: -total };
}
function timeOfDate(date) {
    const time = Date.parse(date);
    return time > 0 ? { clock: 'date', earliest: time, latest: time + 999 } : undefined;
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __nccwpck_require__(8815);
;// CONCATENATED MODULE: ./src/structure/kubernetes/mapping.ts


const mapping_KEY = /^(\s*(?:- )?)"?([\w./-]+)"?:(?: (.*)|$)/;
const FARTHEST_KEY = 150;
/**
 * The keys beside the one at `anchor`, in indented JSON or YAML.
 * Going by indentation lets a dump be read in flat memory, amid other output, and when it is cut short.
 */
function mappingAround(anchor) {
    const depth = mapping_depthOf(anchor.text);
    const records = [anchor];
    for (const record of preceding(anchor, FARTHEST_KEY)) {
        if (startsItem(records[0]?.text ?? '', depth) || isOutside(record.text, depth))
            break;
        records.unshift(record);
    }
    for (const record of following(anchor, FARTHEST_KEY)) {
        if (startsItem(record.text, depth) || isOutside(record.text, depth))
            break;
        records.push(record);
    }
    const fields = new Map();
    let current;
    for (const record of records) {
        const [, indent, key, inline = ''] = mapping_KEY.exec(record.text) ?? [];
        if (key !== undefined && indent?.length === depth)
            fields.set(key, { records: (current = [record]), inline });
        else
            current?.push(record);
    }
    return fields;
}
/** A field's value if it is a string or a number, however it is quoted or folded. */
function scalarOf(field) {
    if (!field)
        return undefined;
    const simple = /^"([^"\\]*)",?$|^([\w./-][^#'"]*?),?$/.exec(field.inline);
    if (simple && field.records.length === 1)
        return simple[2] === 'null' ? undefined : (simple[1] ?? simple[2]);
    const continuation = field.records.slice(1).map((record) => record.text);
    try {
        const source = [field.inline.replace(/(?<="),$/, ''), ...continuation].join('\n');
        const value = (0,dist/* parse */.qg)(source, { schema: 'failsafe', logLevel: 'error' });
        return typeof value === 'string' ? value : undefined;
    }
    catch {
        return field.inline;
    }
}
/** The scalar at `key` in the mapping that is a field's value, be it on one line or on many. */
function nestedScalar(field, key) {
    const text = [field?.inline, ...(field?.records.slice(1).map((record) => record.text) ?? [])].join('\n');
    return new RegExp(String.raw `(?:^|[\s{,])"?${key}"?: ?"?([\w.:-]+)`).exec(text)?.[1];
}
function mapping_depthOf(text) {
    return /^\s*(?:- )?/.exec(text)?.[0].length ?? 0;
}
function startsItem(text, depth) {
    return mapping_depthOf(text) === depth && text.trimStart().startsWith('- ');
}
function isOutside(text, depth) {
    return text === '---' || (text !== '' && mapping_depthOf(text) < depth);
}

;// CONCATENATED MODULE: ./src/structure/kubernetes/event-documents.ts


const INDENTED_ANCHOR = /^\s*(?:- )?"?(?:involvedObject|regarding)"?:/;
const COMPACT_ANCHOR = /"(?:involvedObject|regarding)": ?\{/;
const TIME_KEYS = ['lastTimestamp', 'deprecatedLastTimestamp', 'eventTime', 'firstTimestamp'];
const MESSAGE_KEY = /^\s*(?:- )?"?(?:message|note)"?: /;
/** Kubernetes events as JSON or YAML, from the core API or from events.k8s.io. */
const eventDocuments = {
    keywords: ['involvedObject', 'regarding', 'note:', '"note":'],
    open: (outline) => new EventDocumentReader(outline),
};
class EventDocumentReader {
    outline;
    readUpTo = -1;
    constructor(outline) {
        this.outline = outline;
    }
    read(record) {
        if (record.index <= this.readUpTo)
            return;
        // In events.k8s.io the message precedes its object, and must not be taken for loose text meanwhile.
        if (INDENTED_ANCHOR.test(record.text) || MESSAGE_KEY.test(record.text))
            this.readIndented(record);
        else if (COMPACT_ANCHOR.test(record.text))
            this.readCompact(record);
    }
    quotes(record) {
        return record.index <= this.readUpTo;
    }
    readIndented(anchor) {
        const fields = mappingAround(anchor);
        const object = fields.get('involvedObject') ?? fields.get('regarding');
        const message = fields.get('message') ?? fields.get('note');
        if (!object || !message)
            return;
        this.readUpTo = [...fields.values()].at(-1)?.records.at(-1)?.index ?? anchor.index;
        const [first, last = first] = [message.records[0], message.records.at(-1)];
        this.emit(first, last, (key, nested) => {
            if (key === 'message')
                return scalarOf(message);
            return nested ? nestedScalar(key === 'object' ? object : fields.get(key), nested) : scalarOf(fields.get(key));
        });
    }
    readCompact(record) {
        for (const event of eventObjectsIn(record.text)) {
            this.readUpTo = record.index;
            const named = { ...event, object: event.involvedObject ?? event.regarding };
            named.message ??= event.note;
            this.emit(record, record, (key, nested) => {
                const field = named[key];
                const value = nested && isObject(field) ? field[nested] : field;
                return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
            });
        }
    }
    emit(first, last, get) {
        const event = {
            object: {
                kind: get('object', 'kind')?.toLowerCase() ?? 'pod',
                name: get('object', 'name') ?? '',
                namespace: get('object', 'namespace') ?? '',
            },
            reason: get('reason') ?? '',
            message: get('message') ?? '',
            count: Number(get('series', 'count') ?? get('count') ?? get('deprecatedCount')) || 1,
            time: timeOfDate(get('series', 'lastObservedTime') ?? TIME_KEYS.map((key) => get(key)).find(Boolean) ?? ''),
            first,
            last,
        };
        this.outline.observer.clusterEvent(event);
    }
}
function isObject(value) {
    return typeof value === 'object' && value !== null;
}
/** The record may hold only a stretch of a longer document, so its objects are found by their braces. */
function* eventObjectsIn(text) {
    const open = [];
    for (const { 0: token, index } of text.matchAll(/[{}]|"(?:[^"\\]|\\.)*"?/g)) {
        const innermost = open.at(-1);
        if (token === '{')
            open.push({ start: index, isEvent: false });
        else if (innermost && (token === '"involvedObject"' || token === '"regarding"'))
            innermost.isEvent = true;
        else if (token === '}' && open.pop()?.isEvent && innermost)
            yield* parsed(text.slice(innermost.start, index + 1));
    }
}
function parsed(json) {
    try {
        return [JSON.parse(json)].filter(isObject);
    }
    catch {
        return [];
    }
}

;// CONCATENATED MODULE: ./src/structure/kubernetes/event-rows.ts

const WHEN = String.raw `(?<age>\d[\dsmhdy]*[smhdy]|<unknown>|<invalid>)(?: \(x(?<count>\d+) over \S+\))?`;
const TYPE_AND_REASON = String.raw `(?:Normal|Warning)\s+(?<reason>[A-Z]\w+)`;
const GET_EVENTS = new RegExp(String.raw `^\s*(?:(?<namespace>[a-z][a-z0-9-]*)\s+)?(?:(?:${WHEN}|(?<date>\d{4}-\S+Z))\s+)?${TYPE_AND_REASON}\s+(?<kind>[A-Za-z.]+)/(?<name>\S+)\s+(?<message>.*)`);
const DESCRIBE = new RegExp(String.raw `^\s*${TYPE_AND_REASON}\s+${WHEN}\s+(?:(?<from>[a-z][\w./-]+(?:, \S+)?)\s+)?(?<message>.*)`);
const E2E_FRAMEWORK = /\bAt (?<date>\d{4}-\d\d-\d\d [\d:.]+ \+0000) UTC - event for (?<name>\S+): \{(?<from>[\w./-]*)[^}]*\} (?<reason>\w+): (?<message>.*)/;
const GET_PODS = /^\s*(?:(?<namespace>[a-z][a-z0-9-]*) +)?(?:pod\/)?(?<name>[a-z0-9][a-z0-9.-]*) +(?<ready>\d+)\/(?<wanted>\d+) +(?<message>(?:Init:)?(?<reason>[A-Z]\w+)) +\d+ /;
const DESCRIBED = /^(Name|Namespace): +(\S+)$/;
const CONTROLLER = /^(replicaset|statefulset|daemonset|deployment|job|cronjob)-controller$/;
/** Kubernetes events and pod states, one a row: `kubectl get events`, `get pods`, `describe` and the e2e framework. */
const eventRows = {
    keywords: [
        ...['Normal ', 'Warning ', 'Normal\t', 'Warning\t', 'event for ', 'Name:  ', 'Namespace:  '],
        ...['BackOff ', 'ErrImage', 'OOMKilled ', 'Evicted ', 'ConfigError ', ' Running  ', ' Completed  '],
    ],
    open: (outline) => new EventRowReader(outline),
};
class EventRowReader {
    outline;
    described = { name: '', namespace: '' };
    lastRow = -1;
    constructor(outline) {
        this.outline = outline;
    }
    read(record) {
        const [, field, value = ''] = DESCRIBED.exec(record.text) ?? [];
        if (field === 'Name')
            this.described = { name: value, namespace: '' };
        else if (field === 'Namespace')
            this.described.namespace = value;
        const event = this.eventOf(record);
        if (!event)
            return;
        this.lastRow = record.index;
        this.outline.observer.clusterEvent(event);
    }
    quotes(record) {
        return record.index === this.lastRow;
    }
    eventOf(record) {
        const { text } = record;
        const row = (GET_EVENTS.exec(text) ?? DESCRIBE.exec(text) ?? E2E_FRAMEWORK.exec(text) ?? GET_PODS.exec(text))
            ?.groups;
        if (!row)
            return undefined;
        const isReady = row.reason === 'Running' && row.ready === row.wanted;
        return {
            object: this.objectOf(row),
            reason: isReady ? 'Ready' : (row.reason ?? ''),
            message: row.message ?? '',
            count: Number(row.count ?? 1),
            time: row.age === undefined ? timeOfDate(row.date ?? record.timestamp) : timeOfAge(row.age),
            first: record,
            last: record,
        };
    }
    objectOf({ kind, name, namespace = '', from = '' }) {
        return {
            kind: kind?.toLowerCase() ?? CONTROLLER.exec(from)?.[1] ?? 'pod',
            ...(name === undefined ? this.described : { name, namespace }),
        };
    }
}

;// CONCATENATED MODULE: ./src/structure/successes.ts
const SUCCESS = new RegExp([
    String.raw `\bsuccess(?:ful(?:ly)?)?\b|\bsucceeded\b|\bcondition met\b`,
    String.raw `\b(?:deleted|uninstalled|destroyed|created|configured)(?: [\w"'./:-]+){0,3}\.?$`,
    String.raw `\b(?:Apply|Destroy|Destruction|Creation) complete\b|\bready to accept\b|\bis (?:now )?(?:ready|up|healthy)\b`,
    String.raw `\b\d+ (?:\w+ )?pass(?:ed|ing)\b|\b0 failures\b|\bFailures: 0, Errors: 0\b|\bexited with code 0\b|"exit_code":0\b`,
    String.raw `^ok {2}\t|^OK \(\d+ tests?\b|\btest result: ok\.|^# FAIL: +0$`,
].join('|'), 'i');
const NEGATED = /\b(?:not|no|never|until|unable|cannot|can't|couldn't|wait(?:ing)?|will|would|if|error:?)\s|\b[1-9]\d* (?:fail|error)|failed to|unsuccess/i;
/** Lines that say something worked, which is how an earlier error is known to have been survived. */
const successes = {
    keywords: [
        ...['success', 'succeeded', 'condition met', 'deleted', 'uninstalled', 'destroyed', 'created', 'configured'],
        ...['apply complete', 'destroy complete', 'destruction complete', 'creation complete', 'ready to accept'],
        ...['is ready', 'is now ready', 'is up', 'is healthy', ' passed', ' passing', '0 failures', 'failures: 0'],
        ...['exited with code 0', '"exit_code":0', 'ok  \t', 'ok (', 'test result: ok', '# fail: '],
    ],
    open: (outline) => ({
        read: (record) => {
            const { index, text } = record;
            if (text.length > 400 || !SUCCESS.test(text) || NEGATED.test(text) || outline.failureAt(record))
                return;
            outline.successes.push({ index, text, scopes: outline.scopesOf(record) });
        },
    }),
};

;// CONCATENATED MODULE: ./src/structure/tests/pytest.ts


const STATUS = '(?<status>PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS|RERUN)';
const NODE_ID = String.raw `(?<id>[^\s:]+\.py(?:::[^\s[]+(?:\[.*?\](?= |$))?)?)`;
const STATUS_THEN_ID = new RegExp(String.raw `^(?:\[gw\d+\] (?:\[ *\d+%\] )?)?${STATUS} ${NODE_ID}(?: - (?<message>.*)| *)$`);
const ID_THEN_STATUS = new RegExp(String.raw `^${NODE_ID} (?:<- \S+ )?${STATUS}\b`);
const STATUS_ALONE = new RegExp(String.raw `^${STATUS}(?: +\[ *\d+%\])?$`);
const TEST_START = new RegExp(`^${NODE_ID}`);
const PART = /^={3,} (test session starts|FAILURES|ERRORS|PASSES|XFAILURES|warnings summary|[a-z][\w -]+) ={3,}$/;
const TOTALS = /^=* ?((?:\d+ [a-z]+(?:, )?)+|no tests ran) in [\d.]+(?:s| seconds)/;
const pytest_SECTION = /^_+ (?:ERROR (?:at (?:setup|teardown) of|collecting) )?([^_ ].*?|_\w.*?) _+$/;
const CAPTURED = /^-{3,} (?:Captured|generated xml|coverage:)|^- generated /;
const FRAME = /^([^\s:]+\.py):(\d+):(?: |$)/;
const ERROR_LINE = /^E(?: |$)|^[A-Za-z_][\w.]*(?:Error|Exception)\w*: /;
const WHOLE_SECTION_RECORDS = 60;
/** pytest, plain or under xdist, at any verbosity. */
const pytest = {
    keywords: [
        ...['=== ', '__ ', '_ test', '_ error', '- captured', '- generated', '- coverage:', '.py:'],
        ...['passed', 'failed', 'error', 'skipped', 'xfail', 'xpass', 'rerun', 'no tests ran'],
    ],
    open: (outline) => new PytestReader(outline),
};
class PytestReader {
    outline;
    part = '';
    /** Where the part began. A run that was killed never closes it, so the end of its step does. */
    origin;
    running = '';
    section;
    quoted = -1;
    /** By the title that heads a test's section, which is its id without the file. */
    reported = new Map();
    constructor(outline) {
        this.outline = outline;
    }
    read(record) {
        const { text } = record;
        const totals = TOTALS.exec(text)?.[1];
        const part = PART.exec(text)?.[1];
        if (totals !== undefined)
            this.endSession(record, totals);
        else if (part !== undefined)
            this.beginPart(record, part);
        else if (this.hasLeftPart(record))
            this.readResult(record);
        else if (['FAILURES', 'ERRORS', 'PASSES', 'XFAILURES'].includes(this.part))
            this.readReport(record);
        else
            this.readResult(record);
    }
    quotes(record) {
        if (record.index === this.quoted)
            return true;
        if (this.part === '' || this.hasLeftPart(record))
            return false;
        return this.section ? !ERROR_LINE.test(record.text) : this.part === 'warnings summary';
    }
    finish(last) {
        this.endSection(last);
    }
    hasLeftPart(record) {
        if (this.origin?.step === this.outline.step)
            return record.marker !== '' || record.stream !== this.origin.stream;
        this.endSection(record);
        this.part = '';
        return true;
    }
    beginPart(record, part) {
        this.endSection(record);
        this.part = part;
        this.origin = { step: this.outline.step, stream: record.stream };
        if (part === 'test session starts') {
            this.reported.clear();
            this.outline.begin('suite', 'pytest', record);
            this.outline.begin('test', '', record);
        }
        else if (this.outline.current('suite')?.name === 'pytest') {
            this.outline.end('test', record);
        }
    }
    endSession(record, totals) {
        this.endSection(record);
        this.part = '';
        this.outline.end('suite', record, /\d (?:failed|error)|no tests/.test(totals) ? 'failed' : 'passed');
    }
    readResult(record) {
        const { text } = record;
        const result = (STATUS_THEN_ID.exec(text) ?? ID_THEN_STATUS.exec(text) ?? STATUS_ALONE.exec(text))?.groups;
        const id = result?.id ?? this.running;
        if (!result || id === '') {
            this.running = TEST_START.exec(text)?.groups?.id?.replace(/^[^:]*$/, '') ?? this.running;
            return;
        }
        const failed = result.status === 'FAILED' || result.status === 'ERROR';
        if (failed)
            this.recordFailure(record, id, result.message);
        else
            this.quoted = record.index;
        // Live output belongs to the test whose result follows it.
        if (this.part === 'test session starts') {
            const test = this.outline.end('test', record, failed ? 'failed' : 'passed');
            if (test)
                test.name = id;
            if (failed || result.status === 'PASSED')
                this.outline.countTest(failed ? 'failed' : 'passed');
            this.outline.begin('test', '', record.next() ?? record);
        }
        this.running = '';
    }
    recordFailure(record, id, message) {
        const title = id.includes('::') ? id.slice(id.indexOf('::') + 2).replaceAll('::', '.') : id;
        const test = this.findTest(title, record, (each) => each.failure.name === id || !each.hasId);
        test.hasId = true;
        test.failure.name = id;
        if (test.hasSection || message === undefined)
            this.quoted = record.index;
        else
            this.outline.improveFailure(test.failure, { message, ...pytest_spanOf(record) });
    }
    readReport(record) {
        const title = pytest_SECTION.exec(record.text)?.[1];
        if (title !== undefined || CAPTURED.test(record.text))
            this.endSection(record);
        if (title !== undefined)
            this.beginSection(record, title);
        const [, path, line] = FRAME.exec(record.text) ?? [];
        const locations = this.section?.failure.locations;
        if (locations && path !== undefined && locations.unshift({ path, line: Number(line) }) > 200)
            locations.pop();
    }
    beginSection(header, title) {
        const failed = this.part === 'FAILURES' || this.part === 'ERRORS';
        const phase = /ERROR at (teardown) of/.exec(header.text)?.[1];
        this.outline.begin('test', phase ? `${phase} of ${title}` : title, header).outcome = failed ? 'failed' : 'passed';
        if (!failed)
            return;
        const test = this.findTest(title, header, (each) => !each.hasSection);
        test.hasSection = true;
        this.outline.improveFailure(test.failure, { ...pytest_spanOf(header), end: Infinity });
        this.section = { header, failure: test.failure };
    }
    endSection(after) {
        if (!this.section)
            return;
        const { header, failure } = this.section;
        this.section = undefined;
        failure.end = after.index;
        const body = [after, ...preceding(after, after.index - header.index - 1)].filter(({ text }) => text !== '');
        if (/^(?:[-=_]|$)/.test(after.text))
            body.shift();
        const lastError = body.findIndex(({ text }) => ERROR_LINE.test(text));
        const errorLines = body.slice(Math.max(lastError, 0));
        const beforeError = errorLines.findIndex(({ text }) => !ERROR_LINE.test(text));
        const key = lastError < 0 ? body[0] : errorLines.at(beforeError < 0 ? -1 : beforeError - 1);
        if (!key)
            return;
        const failingLine = errorLines.slice(0, 20).find(({ text }) => text.startsWith('>')) ?? key;
        const first = after.index - header.index <= WHOLE_SECTION_RECORDS ? header : failingLine;
        failure.message = key.text.replace(/^E +/, '');
        failure.excerpt = excerptOf(key, first, body[0]);
    }
    findTest(title, record, fits) {
        const namesakes = this.reported.get(title) ?? [];
        const known = namesakes.find(fits);
        if (known)
            return known;
        const report = { kind: 'test', tool: 'pytest', name: title, message: '', locations: [], ...pytest_spanOf(record) };
        const test = { failure: this.outline.addFailure(report, record), hasId: false, hasSection: false };
        if (this.reported.size < 5000)
            this.reported.set(title, [...namesakes.slice(-20), test]);
        return test;
    }
}
function pytest_spanOf(record) {
    return { excerpt: excerptOf(record), start: record.index, end: record.index };
}

;// CONCATENATED MODULE: ./src/structure/formats.ts











/** Outer structure comes first. A record that one reader quotes is kept from those after it. */
const FORMATS = [
    actions,
    travis,
    gitlab,
    jenkins,
    tekton,
    stages,
    buildKit,
    compose,
    pytest,
    eventRows,
    eventDocuments,
    successes,
];

;// CONCATENATED MODULE: ./src/analysis/read-inputs.ts





/** Enough for downloads to overlap with scanning. */
const AT_ONCE = 4;
/** The readings are in the order of the inputs, whichever finished first. */
async function readInputs(inputs) {
    const readings = new Map([...inputs].map((input) => [input, { logs: [], problems: [] }]));
    if (inputs.size === 0)
        return readings;
    const vocabulary = new Vocabulary(FORMATS, BUILT_IN_RULES);
    const unpacker = new Unpacker();
    const queue = readings.entries();
    const work = async () => {
        for (const [input, { logs, problems }] of queue) {
            for await (const file of unpacker.unpack(input, (problem) => problems.push(problem))) {
                logs.push(await observe(file.name, file.bytes, vocabulary));
            }
        }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    return readings;
}

;// CONCATENATED MODULE: ./src/analysis/analyse.ts




/** From inputs to a report. Bad input never throws: it becomes a warning, and the rest is still analysed. */
async function analyse(request) {
    const readings = await readInputs(new Set(request.jobs.flatMap(inputsOf)));
    const logs = [...readings.values()].flatMap((reading) => reading.logs);
    const problems = [...(request.problems ?? []), ...[...readings.values()].flatMap((reading) => reading.problems)];
    const namesFiles = logs.some(({ outline }) => [...outline.failures].some(({ locations }) => locations.length > 0));
    const locator = new Locator(namesFiles ? await request.listRepositoryFiles?.() : undefined);
    const report = buildReport({
        run: request.run,
        jobs: request.jobs.map((job) => {
            const { id, name, url, outcome = 'unknown' } = job;
            return { id, name, url, diagnosis: diagnose(logsOf(job, readings), outcome, locator) };
        }),
        warnings: [...problems.map(({ message }) => message), ...logs.flatMap(({ warnings }) => warnings)],
        partial: problems.some(({ leftUnread }) => leftUnread),
    });
    return { report, filesRead: logs.length };
}
function inputsOf({ log, inputs }) {
    return log ? [log, ...inputs] : [...inputs];
}
function logsOf(job, readings) {
    return inputsOf(job).flatMap((input) => {
        const isOwnLog = input === job.log;
        const facts = { isOwnLog, url: input.url, reportedSteps: isOwnLog ? (job.steps ?? []) : [] };
        return readings.get(input)?.logs.map((log) => ({ ...log, ...facts })) ?? [];
    });
}

;// CONCATENATED MODULE: ./src/report/report.ts
function causesOf(report) {
    return report.findings.filter((finding) => finding.role === 'cause');
}

;// CONCATENATED MODULE: ./src/report/wording.ts


// The phrases that all renderings share. As in a title, `backticks` mark names.
const ROLE_LABELS = {
    cause: 'Cause',
    consequence: 'Consequence',
    recovered: 'Recovered',
    incidental: 'Incidental',
};
/** Files given on the command line are one job, with no name worth showing. */
const LOCAL_JOB = 'local';
function asSentence(text) {
    return /[.!?…]$/.test(text) ? text : `${text}.`;
}
function jobsOf(finding, report) {
    return report.jobs.filter((job) => finding.jobs.includes(job.id));
}
/** "`e2e`", "28 jobs", or nothing for local files. */
function whichJobs(jobs) {
    const [job] = jobs;
    if (jobs.length > 1)
        return counted(jobs.length, 'job');
    return job && job.id !== LOCAL_JOB ? prose_code(job.name) : '';
}
/** "`e2e` failed at `Run tests`" */
function whatFailed(cause, report) {
    return failed(jobsOf(cause, report)) + atStep(cause);
}
/** "Consequence in `e2e` at `Collect logs`", which tells it from a cause with the same title. */
function roleAndPlace(finding, report) {
    const who = report.jobs.length > 1 ? ` in ${whichJobs(jobsOf(finding, report))}` : '';
    return ROLE_LABELS[finding.role] + who + atStep(finding);
}
function failed(jobs) {
    const who = whichJobs(jobs);
    return who ? `${who} failed` : 'Failed';
}
/** Names the step only when the jobs' excerpts agree on it. */
function atStep({ jobs, evidence }) {
    const steps = new Set(jobs.flatMap((id) => evidence.find(({ job, step }) => job === id && step)?.step ?? []));
    const [step] = steps;
    return step !== undefined && steps.size === 1 ? ` at ${prose_code(step)}` : '';
}
function wording_placeOf({ source, line, column }) {
    return `${prose_code(source)}, line ${line}${column === undefined ? '' : `, column ${column}`}`;
}
function unexplainedJobs(report) {
    const explained = new Set(causesOf(report).flatMap((cause) => cause.jobs));
    return report.jobs.filter((job) => job.outcome === 'failed' && !explained.has(job.id));
}
/** The first line of a report that has no cause. */
function outcomeLine(report) {
    const read = report.partial ? 'the part of the logs that could be read' : 'the logs that were read';
    switch (report.outcome) {
        case 'passed':
            return report.findings.length > 0 ? 'Passed. Nothing listed below made it fail.' : 'Passed. No failure was found.';
        case 'failed':
            return `${failed(unexplainedJobs(report))}, but no cause was found in ${read}.`;
        case 'unknown':
            return `Outcome unknown: no cause of a failure was found in ${read}, which does not show that it passed.`;
    }
}
/** What a reader must know before taking the causes for the whole story. */
function caveats(report, namesLimit) {
    const unexplained = causesOf(report).length > 0 ? unexplainedJobs(report).map((job) => prose_code(job.name)) : [];
    return [
        ...(unexplained.length > 0 ? [`${listed(unexplained, namesLimit)} failed too, and no cause was found.`] : []),
        ...(report.partial ? ['Some input was not read, so this report may be incomplete.'] : []),
    ];
}

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");
;// CONCATENATED MODULE: ./src/sources/disk/input-list.ts


/** Gathers inputs in order, each file once, however many paths and links lead to it. */
class InputList {
    problems = [];
    inputs = new Map();
    add(identity, input) {
        const earlier = this.inputs.get(identity);
        // A file that is also asked for by name is no longer merely discovered.
        if (!earlier || (earlier.discovered && !input.discovered))
            this.inputs.set(identity, input);
    }
    addFile(file, { name, discovered }) {
        const { path, stats } = file;
        this.add(identityOf(file), {
            name,
            open: () => (isSmall(stats) ? readAtOnce(path) : (0,external_node_fs_namespaceObject.createReadStream)(path, { highWaterMark: CHUNK_BYTES })),
            ...(stats.isFile() && { path }),
            ...(discovered && { discovered }),
        });
    }
    found() {
        return { inputs: [...this.inputs.values()], problems: this.problems };
    }
}
/** Equal for all paths to one file. Some network file systems have no inode numbers. */
function identityOf({ path, stats }) {
    return stats.ino === 0n ? path : `${stats.dev}:${stats.ino}`;
}
/** Pipes and the files of /proc give a size of zero, whatever they hold. */
function isSmall(stats) {
    return stats.isFile() && stats.size > 0n && stats.size <= CHUNK_BYTES;
}
// eslint-disable-next-line @typescript-eslint/require-await -- trips to the thread pool would cost more than the read
async function* readAtOnce(path) {
    yield (0,external_node_fs_namespaceObject.readFileSync)(path);
}

;// CONCATENATED MODULE: ./src/sources/disk/walk.ts




async function lookUp(path) {
    return { path, stats: await (0,external_node_fs_promises_namespaceObject.stat)(path, { bigint: true }) };
}
/** The regular files under a folder, sorted. Pipes and devices are left out, as opening one could block for ever. */
function filesUnder(root, rules) {
    // Following each link once keeps folders that link to each other from multiplying.
    const followedLinks = new Set();
    async function* walk(folder, ancestors) {
        const identity = identityOf(folder);
        if (ancestors.includes(identity))
            return;
        for (const entry of await sortedEntries(folder.path, rules)) {
            const child = await lookUpIfRelevant((0,external_node_path_namespaceObject.join)(folder.path, entry.name), entry, rules);
            if (child?.stats.isFile() && rules.wants(child.path))
                yield child;
            if (!child?.stats.isDirectory() || !rules.enters(child.path))
                continue;
            if (entry.isSymbolicLink()) {
                const link = `${identity}/${entry.name}`;
                if (followedLinks.has(link))
                    continue;
                followedLinks.add(link);
            }
            yield* walk(child, [...ancestors, identity]);
        }
    }
    return walk(root, []);
}
async function sortedEntries(folder, rules) {
    try {
        // Not by locale: the order must be the same on every machine.
        return (await (0,external_node_fs_promises_namespaceObject.readdir)(folder, { withFileTypes: true })).sort((a, b) => (a.name < b.name ? -1 : 1));
    }
    catch (error) {
        rules.onUnreadable(folder, error);
        return [];
    }
}
async function lookUpIfRelevant(path, entry, rules) {
    const relevant = entry.isDirectory() ? rules.enters(path) : rules.wants(path);
    if (!relevant && !entry.isSymbolicLink())
        return undefined;
    try {
        return await lookUp(path);
    }
    catch (error) {
        // Links that only lead to each other hide nothing.
        if (relevant && codeOf(error) !== 'ELOOP')
            rules.onUnreadable(path, error);
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/sources/local.ts




const STANDARD_INPUT = {
    name: 'stdin',
    open: () => ({
        [Symbol.asyncIterator]: () => {
            const chunks = process.stdin[Symbol.asyncIterator]();
            return {
                next: () => chunks.next(),
                // The stream's own `return` waits for a pending read, so a silent pipe would keep the process alive.
                return: () => {
                    process.stdin.destroy();
                    return Promise.resolve({ done: true, value: undefined });
                },
            };
        },
    }),
};
/** The inputs behind command-line arguments: files, folders, named pipes, and `-` for standard input. */
async function localInputs(paths) {
    const list = new InputList();
    for (const path of new Set(paths)) {
        if (path === '-')
            list.add(path, STANDARD_INPUT);
        else
            await addPath(list, path);
    }
    return list.found();
}
async function addPath(list, path) {
    try {
        const file = await lookUp(path);
        if (file.stats.isDirectory())
            await addFolder(list, file);
        else
            list.addFile(file, { name: path, discovered: false });
    }
    catch (error) {
        list.problems.push(unreadable(path, error));
    }
}
async function addFolder(list, folder) {
    const problemsBefore = list.problems.length;
    const files = filesUnder(folder, {
        enters: (path) => (0,external_node_path_namespaceObject.basename)(path) !== '.git',
        // In a worktree or a submodule it is a file.
        wants: (path) => (0,external_node_path_namespaceObject.basename)(path) !== '.git',
        onUnreadable: (path, error) => list.problems.push(unreadable(path, error)),
    });
    let empty = true;
    for await (const file of files) {
        list.addFile(file, { name: file.path, discovered: true });
        empty = false;
    }
    if (empty && list.problems.length === problemsBefore) {
        list.problems.push(nothingToRead(folder.path, 'the folder holds no files'));
    }
}

;// CONCATENATED MODULE: external "node:util"
const external_node_util_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");
;// CONCATENATED MODULE: ./src/cli/arguments.ts

const arguments_FORMATS = ['text', 'markdown', 'json'];
const FAIL_ON = ['never', 'cause', 'error'];
class UsageError extends Error {
}
const HELP = `Usage: faultmark [PATH | -]... [options]

Tells you why a CI run failed: the cause, the evidence and what to do.

A PATH is a log, a folder or an archive (zip, tar, gzip). Paths given together
are the files of one job. With -, or with no path, it reads standard input.

Options:
  --format FORMAT  text (default), markdown or json
  --fail-on WHEN   exit with 1: never (default), when a cause is found (cause),
                   or when some input could not be read (error)
  -h, --help       show this help
  -v, --version    show the version

Examples:
  faultmark job.log test-results.zip
  kubectl get events | faultmark

Exit status: 0 analysed, 1 --fail-on was met, 2 bad usage or nothing was read.
`;
const OPTIONS = {
    format: { type: 'string', default: 'text' },
    'fail-on': { type: 'string', default: 'never' },
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean', short: 'v' },
};
/** Throws a UsageError that names the mistake. */
function parseCommand(args, { stdinIsTerminal }) {
    // Strict parsing would report mistakes in words meant for a programmer, without the valid choices.
    const { values, positionals, tokens } = (0,external_node_util_namespaceObject.parseArgs)({ args, options: OPTIONS, strict: false, tokens: true });
    if (values.help)
        return { kind: 'help' };
    if (values.version)
        return { kind: 'version' };
    for (const token of tokens) {
        if (token.kind === 'option' && !Object.hasOwn(OPTIONS, token.name)) {
            throw new UsageError(`unknown option ${token.rawName}`);
        }
    }
    const format = oneOf(arguments_FORMATS, '--format', values.format);
    const failOn = oneOf(FAIL_ON, '--fail-on', values['fail-on']);
    if (positionals.length === 0 && stdinIsTerminal)
        throw new UsageError('name a log to read, or pipe one in');
    return { kind: 'analyse', paths: positionals.length > 0 ? positionals : ['-'], format, failOn };
}
function oneOf(choices, option, value) {
    const choice = choices.find((candidate) => candidate === value);
    if (choice !== undefined)
        return choice;
    const given = typeof value === 'string' ? `, not "${value}"` : '';
    throw new UsageError(`${option} takes one of ${choices.join(', ')}${given}`);
}

;// CONCATENATED MODULE: ./src/report/json.ts
function renderJson(report) {
    // A runner obeys `##[command]` anywhere in what a step prints. Escaped, it still parses to the same text.
    return `${JSON.stringify(report, undefined, 2).replaceAll('##[', '##\\u005b')}\n`;
}

;// CONCATENATED MODULE: ./src/report/stance.ts



// Any other cause can come from the change or from what it runs on, and the log alone does not say which.
const IN_THE_CHANGE = ['build.compile', 'build.lint', 'test.failure'];
const IN_THE_ENVIRONMENT = [
    'auth.teardown-loop',
    'auth.unauthorized',
    'auth.forbidden',
    'tls.verification',
];
const IN_THE_CLUSTER = ['k8s.failed-scheduling', 'k8s.admission'];
/** Says whether a cause is the author's to fix, claiming no more than it supports. */
function stanceOn(cause, report) {
    if (cause.evidence.length === 0)
        return '';
    if (isPointer(cause))
        return 'This is a pointer, not a verdict: start with the lines below.';
    if (cause.transient) {
        return isAllTransient(report)
            ? 'This looks transient: re-run it.'
            : 'This looks transient, but a re-run may not clear the other failures.';
    }
    const sure = cause.confidence === 'high';
    if (IN_THE_CHANGE.includes(cause.cause))
        return sure ? 'Fix it in this change.' : 'It probably needs a fix in this change.';
    if (IN_THE_ENVIRONMENT.includes(cause.cause)) {
        return `A re-run ${sure ? 'will not' : 'is unlikely to'} help: the environment needs attention.`;
    }
    if (IN_THE_CLUSTER.includes(cause.cause))
        return 'Unless this change altered the workload, the cluster needs attention.';
    return 'Nothing suggests that a re-run will help: check whether this change is involved.';
}
/** Keeps the first line from passing for the whole story. */
function otherCausesNotice(report) {
    const others = causesOf(report).length - 1;
    return others > 0 ? `${counted(others, 'more cause')} below.` : '';
}
function isPointer(cause) {
    return cause.cause === 'unknown' || cause.confidence === 'low';
}
function isAllTransient(report) {
    return causesOf(report).every((cause) => cause.transient) && unexplainedJobs(report).length === 0;
}

;// CONCATENATED MODULE: ./src/report/wrap.ts
/** Breaks a line at spaces. A word longer than `width` stays whole, so that it can be copied. */
function wrap(line, width) {
    const lines = [];
    for (const word of line.split(' ')) {
        const last = lines.at(-1);
        if (last !== undefined && last.length + 1 + word.length <= width)
            lines[lines.length - 1] = `${last} ${word}`;
        else
            lines.push(word);
    }
    return lines;
}

;// CONCATENATED MODULE: ./src/report/markdown/syntax.ts


// Untrusted text becomes Markdown only through this file.
// GitHub finds addresses, mentions, issues, commits, emoji and maths after it has undone escapes. Only code is spared.
const ACTIVE_WORD = /[@$]|#\d|gh-\d|:\/\/|www\.|:[a-z_+-][\w+-]*:|\b(?!\d+\b)[\da-f]{7,40}\b/i;
const PUNCTUATED_WORD = /^([("']*)(.+?)([.,;:)"']{0,4})$/;
const INLINE_SYNTAX = /[\\`*[\]<>&~|]|(?<![a-z\d])_|_(?![a-z\d])/gi;
const BLOCK_SYNTAX = /^(?=[#+=-])|(?<=^\d+)(?=[.)](?: |$))/;
/** One line of Markdown that shows the text as it is, with `names` as code. */
function syntax_prose(text) {
    const spans = [];
    for (const span of syntax_spansOf(visible(text).replace(/\s+/g, ' ').trim())) {
        const last = spans.at(-1);
        // Two code spans that touch would be read as one with other delimiters.
        if (last?.isCode === span.isCode)
            last.text += span.text;
        else if (span.text !== '')
            spans.push(span);
    }
    return spans
        .map((span) => (span.isCode ? `\`${span.text.replaceAll('`', "'")}\`` : span.text.replace(INLINE_SYNTAX, '\\$&')))
        .join('')
        .replace(BLOCK_SYNTAX, '\\');
}
function syntax_spansOf(line) {
    return line
        .split(/`([^`]+)`/)
        .flatMap((part, index) => (index % 2 === 1 ? { text: part, isCode: true } : part.split(/( )/).flatMap(wordSpans)));
}
function wordSpans(word) {
    if (!ACTIVE_WORD.test(word))
        return [{ text: word, isCode: false }];
    const [, before = '', core = word, after = ''] = PUNCTUATED_WORD.exec(word) ?? [];
    return [
        { text: before, isCode: false },
        { text: core, isCode: true },
        { text: after, isCode: false },
    ];
}
/** The label alone when there is no web address to link it to. */
function syntax_link(label, url) {
    if (url === undefined || !/^https?:\/\/[!-~]+$/.test(url))
        return syntax_prose(label);
    const target = url.replace(/[()<>\\`]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
    return `[${syntax_prose(label)}](${target})`;
}
function codeBlock(lines) {
    // GitHub's parser counts a fence only up to 255 backticks, so a longer run would close any fence.
    const text = visible(lines.join('\n')).replace(/(`{40})`+/g, '$1…');
    const longestRun = Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length));
    const fence = '`'.repeat(longestRun + 1);
    return `${fence}text\n${text}\n${fence}`;
}
/** The label is HTML, and must not come from a log. */
function folded(label, blocks) {
    return blocks.length > 0 ? [`<details><summary>${label}</summary>`, ...blocks, '</details>'] : [];
}
/** A list of at most `limit` items, which says how many it leaves out. */
function bullets(items, limit, noun) {
    const more = items.length - limit;
    const shown = more > 0 ? [...items.slice(0, limit), `${counted(more, `more ${noun}`)} not shown`] : items;
    return shown.length > 0 ? [shown.map((item) => `- ${item}`).join('\n')] : [];
}

;// CONCATENATED MODULE: ./src/report/markdown/finding.ts






// About what a comment shows of a code block without scrolling.
const EXCERPT_WIDTH = 100;
/** What failed, why, and whether it is the author's to fix. */
function causeLine(cause, report) {
    return `**${syntax_prose(whatFailed(cause, report))}: ${syntax_prose(asSentence(cause.title))}** ${stanceOn(cause, report)}`;
}
function titleLine(finding, report) {
    return `**${syntax_prose(roleAndPlace(finding, report))}:** ${syntax_prose(finding.title)}`;
}
function findingBlocks(finding, report, stage) {
    const [evidence] = finding.evidence;
    return [
        syntax_prose(finding.summary),
        evidence?.text && stage.excerpts ? excerptBlock(evidence) : '',
        placesLine(finding),
        jobsLine(finding, report, stage),
        testsLine(finding, stage),
        finding.advice && `**${finding.role === 'cause' ? 'Next step' : 'Advice'}:** ${syntax_prose(finding.advice)}`,
    ].filter((block) => block !== '');
}
/** GitHub does not wrap code, and the reason for a failure tends to stand at the end of its line. */
function excerptBlock(evidence) {
    return codeBlock(markedLines(evidence).map((line) => wrap(line, EXCERPT_WIDTH).join('\n    ')));
}
function placesLine({ evidence, location }) {
    const [shown, ...others] = evidence;
    // Another job's excerpt tells the same story; another file of the same job adds to it.
    const elsewhere = others.find((other) => other.job === shown?.job && other.source !== shown?.source);
    const placeLink = (place) => syntax_link(wording_placeOf(place), place.url);
    return [
        ...(shown ? [`From ${placeLink(shown)}`] : []),
        ...(elsewhere ? [`see also ${placeLink(elsewhere)}`] : []),
        ...(location ? [`in the code at ${syntax_prose(prose_code(`${location.path}:${location.line}`))}`] : []),
    ].join(' · ');
}
function jobsLine(finding, report, stage) {
    const links = jobsOf(finding, report).map((job) => syntax_link(prose_code(job.name), job.url));
    return links.length > 1 ? `${counted(links.length, 'job')}: ${listed(links, stage.names)}` : '';
}
function testsLine({ tests = [], role }, stage) {
    const names = tests.map((test) => syntax_prose(prose_code(test)));
    const noun = role === 'cause' || role === 'consequence' ? 'failed test' : 'test';
    return names.length > 0 ? `${counted(names.length, noun)}: ${listed(names, stage.names)}` : '';
}

;// CONCATENATED MODULE: ./src/report/markdown/stages.ts
/** From the fullest to the barest. The verdict's evidence is the last detail to go. */
const STAGES = [
    { causes: 3, excerpts: true, listed: 30, detailed: 30, names: 5, warnings: 20 },
    { causes: 3, excerpts: true, listed: 30, detailed: 8, names: 5, warnings: 10 },
    { causes: 3, excerpts: true, listed: 15, detailed: 0, names: 3, warnings: 5 },
    { causes: 1, excerpts: true, listed: 8, detailed: 0, names: 3, warnings: 3 },
    { causes: 1, excerpts: true, listed: 0, detailed: 0, names: 1, warnings: 0 },
    { causes: 1, excerpts: false, listed: 0, detailed: 0, names: 1, warnings: 0 },
];

;// CONCATENATED MODULE: ./src/report/markdown.ts








const MAX_UNFOLDED_WARNINGS = 3;
/** The pull request comment, the check and the job summary: the fullest rendering that fits. */
function renderMarkdown(report, options) {
    for (const blocks of renderings(report, options)) {
        const markdown = `${blocks.filter((block) => block !== '').join('\n\n')}\n`;
        if (Buffer.byteLength(markdown) <= options.maxBytes)
            return markdown;
    }
    return '';
}
/** What the comment becomes once the run is green. */
function renderResolved({ run }) {
    if (!run)
        return '**Resolved.** The failure reported here is gone.\n';
    const attempt = run.attempt > 1 ? `, attempt ${run.attempt}` : '';
    const passed = `${link(code(run.workflow), run.url)} passed on ${prose(code(run.headSha.slice(0, 7)))}${attempt}`;
    return `**Resolved.** ${passed}.\n`;
}
function* renderings(report, { headline, notes = [] }) {
    const opening = firstLine(report, headline);
    // Notes did not come through the report, so nothing has redacted them yet.
    const paragraphs = notes.map((note) => syntax_prose(cleanLine(note)));
    for (const stage of STAGES)
        yield [opening, ...body(report, stage), ...paragraphs];
    const shortened = `Details did not fit.${report.partial ? ' Some input was not read.' : ''}`;
    yield [opening, shortened, ...paragraphs];
    yield [opening, shortened];
    yield [`Outcome: ${report.outcome}. ${shortened}`];
}
function firstLine(report, headline) {
    const [verdict] = causesOf(report);
    if (verdict)
        return `${causeLine(verdict, report)} ${otherCausesNotice(report)}`.trimEnd();
    return `**${syntax_prose(cleanLine(headline ?? '')) || syntax_prose(outcomeLine(report))}**`;
}
function body(report, stage) {
    const inFull = causesOf(report).slice(0, stage.causes);
    const others = report.findings.filter((finding) => !inFull.includes(finding));
    return [
        ...inFull.flatMap((cause, index) => [
            ...(index > 0 ? ['---', causeLine(cause, report)] : []),
            ...findingBlocks(cause, report, stage),
        ]),
        ...(inFull.length > 0 && others.length > 0 ? ['---', 'Also found:'] : []),
        ...otherFindings(others, report, stage),
        ...caveats(report, stage.names).map(syntax_prose),
        ...warnings(report, stage),
    ];
}
function otherFindings(findings, report, stage) {
    const titles = findings.map((finding) => titleLine(finding, report));
    const details = findings
        .slice(0, stage.detailed)
        .flatMap((finding) => [titleLine(finding, report), ...findingBlocks(finding, report, stage)]);
    return [...bullets(titles, stage.listed, 'finding'), ...folded('Details of these findings', details)];
}
function warnings(report, stage) {
    const { length } = report.warnings;
    const list = bullets(report.warnings.map(syntax_prose), stage.warnings, 'warning');
    if (length > MAX_UNFOLDED_WARNINGS)
        return folded(`${length} warnings`, list);
    return length > 0 ? ['Warnings:', ...list] : [];
}

;// CONCATENATED MODULE: ./src/report/terminal.ts







const STYLES = { bold: '1', dim: '2', red: '1;31', green: '1;32', yellow: '1;33' };
const ROLE_STYLES = {
    cause: 'red',
    consequence: 'bold',
    recovered: 'yellow',
    incidental: 'bold',
};
const BLANK = { text: '' };
const DEFAULT_WIDTH = 100;
const MAX_CAUSES_IN_FULL = 5;
const MAX_LISTED = 15;
const MAX_NAMES = 8;
/** The report for a terminal or a runner's log. Its warnings are left to the caller, who has a channel for them. */
function renderTerminal(report, { colour, width = DEFAULT_WIDTH }) {
    return linesOf(report)
        .flatMap((line) => 
    // Made inert after wrapping, which can bring `::` to the start of a line.
    fit(line, width)
        .map(inert)
        .map((text) => (colour && line.style ? `\x1b[${STYLES[line.style]}m${text}\x1b[0m\n` : `${text}\n`)))
        .join('');
}
function linesOf(report) {
    const inFull = causesOf(report).slice(0, MAX_CAUSES_IN_FULL);
    const others = report.findings.filter((finding) => !inFull.includes(finding));
    const sections = [
        inFull.length > 0 ? [] : [paragraph(outcomeLine(report), '', report.outcome === 'passed' ? 'green' : 'bold')],
        ...inFull.flatMap((cause, index) => causeSections(cause, report, index === 0 ? otherCausesNotice(report) : '')),
        ...others.slice(0, MAX_LISTED).map((finding) => briefSection(finding, report)),
        others.length > MAX_LISTED ? [paragraph(`${counted(others.length - MAX_LISTED, 'more finding')} not shown.`)] : [],
        caveats(report, MAX_NAMES).map((caveat) => paragraph(caveat, '', 'yellow')),
    ];
    return sections
        .filter((section) => section.length > 0)
        .flatMap((section, index) => (index > 0 ? [BLANK, ...section] : section));
}
function causeSections(cause, report, notice) {
    const { summary, advice, location, tests = [] } = cause;
    const jobs = jobsOf(cause, report).map((job) => prose_code(job.name));
    return [
        [
            paragraph(`${whatFailed(cause, report)}: ${cause.title}`, '', 'red'),
            paragraph(`${stanceOn(cause, report)} ${notice}`, '', 'bold'),
            paragraph(`${cause.cause}, ${cause.confidence} confidence`, '', 'dim'),
        ],
        summary ? [paragraph(summary, '  ')] : [],
        cause.evidence.slice(0, 1).flatMap(excerptLines),
        [
            ...(location ? [`In the code at ${location.path}:${location.line}`] : []),
            ...(jobs.length > 1 ? [`${counted(jobs.length, 'job')}: ${listed(jobs, MAX_NAMES)}`] : []),
            ...(tests.length > 0 ? [`${counted(tests.length, 'failed test')}: ${listed(tests.map(prose_code), MAX_NAMES)}`] : []),
        ].map((text) => paragraph(text, '  ')),
        advice ? [paragraph(`Next step: ${advice}`, '  ', 'bold')] : [],
    ];
}
function excerptLines(evidence) {
    return [
        { text: `  ${wording_placeOf(evidence)}`, style: 'dim' },
        ...markedLines(evidence).map((line) => ({ text: `  | ${line}`.trimEnd() })),
        ...(evidence.url === undefined ? [] : [{ text: `  ${evidence.url}`, style: 'dim' }]),
    ];
}
function briefSection(finding, report) {
    const { role, title, summary, cause } = finding;
    const [evidence] = finding.evidence;
    return [
        paragraph(`${roleAndPlace(finding, report)}: ${title}`, '', ROLE_STYLES[role]),
        ...(summary ? [paragraph(summary, '  ')] : []),
        { text: `  ${cause}${evidence ? `, at ${wording_placeOf(evidence)}` : ''}`, style: 'dim' },
    ];
}
function paragraph(text, indent = '', style) {
    return { text: text.trim(), indent, style };
}
function fit({ text, indent }, width) {
    return indent === undefined ? [text] : wrap(text, width - indent.length).map((line) => indent + line);
}

;// CONCATENATED MODULE: ./src/cli/colour.ts
/** NO_COLOR always wins. FORCE_COLOR decides next, and otherwise only a terminal gets colour. */
function wantsColour(env, isTerminal) {
    if (env.NO_COLOR)
        return false;
    if (env.FORCE_COLOR !== undefined)
        return !['0', 'false'].includes(env.FORCE_COLOR);
    return isTerminal && env.TERM !== 'dumb';
}

;// CONCATENATED MODULE: ./src/cli/output.ts





// What GitHub takes as a comment.
const MAX_MARKDOWN_BYTES = 65_535;
// Longer lines of prose are hard to read, however wide the terminal.
const MAX_WIDTH = 100;
function render(report, format) {
    switch (format) {
        case 'json':
            return renderJson(report);
        case 'markdown':
            return inert(renderMarkdown(report, { maxBytes: MAX_MARKDOWN_BYTES }));
        case 'text': {
            const { isTTY, columns } = process.stdout;
            const width = Math.min(columns || MAX_WIDTH, MAX_WIDTH);
            return renderTerminal(report, { colour: wantsColour(process.env, isTTY), width });
        }
    }
}
/** Rejects when the text cannot be written, unless the reader has only had enough, as `head` does. */
function print(text) {
    return new Promise((resolve, reject) => {
        process.stdout.write(text, (error) => {
            if (error && error.code !== 'EPIPE')
                reject(new Error(`cannot write the output: ${error.message}`));
            else
                resolve();
        });
    });
}
function printProblem(message) {
    process.stderr.write(`faultmark: ${inert(message)}\n`);
}
/** A failed write is also emitted as an event, which with no listener ends the process with a stack trace. */
function surviveClosedStreams() {
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => undefined);
}

;// CONCATENATED MODULE: ./src/cli/main.ts








const EXIT = { done: 0, failOnMet: 1, notAnalysed: 2 };
/** Runs the command line and gives its exit status. */
async function main(args) {
    surviveClosedStreams();
    try {
        const command = parseCommand(args, { stdinIsTerminal: (0,external_node_tty_namespaceObject.isatty)(0) });
        if (command.kind === 'analyse')
            return await explain(command);
        await print(command.kind === 'help' ? HELP : `${package_namespaceObject.rE}\n`);
        return EXIT.done;
    }
    catch (error) {
        // Left uncaught it would exit with 1, which a script would take for `--fail-on`.
        const message = error instanceof Error ? error.message : String(error);
        printProblem(error instanceof UsageError ? `${message}\nSee faultmark --help.` : message);
        return EXIT.notAnalysed;
    }
}
async function explain({ paths, format, failOn }) {
    const { inputs, problems } = await localInputs(paths);
    const { report, filesRead } = await analyse({ jobs: [{ id: LOCAL_JOB, name: LOCAL_JOB, inputs }], problems });
    if (filesRead > 0)
        await print(render(report, format));
    for (const warning of report.warnings)
        printProblem(`warning: ${warning}`);
    if (filesRead === 0) {
        printProblem('no log could be read');
        return EXIT.notAnalysed;
    }
    return isMet(failOn, report) ? EXIT.failOnMet : EXIT.done;
}
function isMet(failOn, report) {
    return (failOn === 'cause' && causesOf(report).length > 0) || (failOn === 'error' && report.partial);
}


/***/ }),

/***/ 181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 4434:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ 9896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream");

/***/ }),

/***/ 9023:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ }),

/***/ 3106:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("zlib");

/***/ }),

/***/ 7349:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var identity = __nccwpck_require__(1127);
var Scalar = __nccwpck_require__(3301);
var YAMLMap = __nccwpck_require__(4454);
var YAMLSeq = __nccwpck_require__(2223);
var resolveBlockMap = __nccwpck_require__(7103);
var resolveBlockSeq = __nccwpck_require__(334);
var resolveFlowCollection = __nccwpck_require__(3142);

function resolveCollection(CN, ctx, token, onError, tagName, tag) {
    const coll = token.type === 'block-map'
        ? resolveBlockMap.resolveBlockMap(CN, ctx, token, onError, tag)
        : token.type === 'block-seq'
            ? resolveBlockSeq.resolveBlockSeq(CN, ctx, token, onError, tag)
            : resolveFlowCollection.resolveFlowCollection(CN, ctx, token, onError, tag);
    const Coll = coll.constructor;
    // If we got a tagName matching the class, or the tag name is '!',
    // then use the tagName from the node class used to create it.
    if (tagName === '!' || tagName === Coll.tagName) {
        coll.tag = Coll.tagName;
        return coll;
    }
    if (tagName)
        coll.tag = tagName;
    return coll;
}
function composeCollection(CN, ctx, token, props, onError) {
    const tagToken = props.tag;
    const tagName = !tagToken
        ? null
        : ctx.directives.tagName(tagToken.source, msg => onError(tagToken, 'TAG_RESOLVE_FAILED', msg));
    if (token.type === 'block-seq') {
        const { anchor, newlineAfterProp: nl } = props;
        const lastProp = anchor && tagToken
            ? anchor.offset > tagToken.offset
                ? anchor
                : tagToken
            : (anchor ?? tagToken);
        if (lastProp && (!nl || nl.offset < lastProp.offset)) {
            const message = 'Missing newline after block sequence props';
            onError(lastProp, 'MISSING_CHAR', message);
        }
    }
    const expType = token.type === 'block-map'
        ? 'map'
        : token.type === 'block-seq'
            ? 'seq'
            : token.start.source === '{'
                ? 'map'
                : 'seq';
    // shortcut: check if it's a generic YAMLMap or YAMLSeq
    // before jumping into the custom tag logic.
    if (!tagToken ||
        !tagName ||
        tagName === '!' ||
        (tagName === YAMLMap.YAMLMap.tagName && expType === 'map') ||
        (tagName === YAMLSeq.YAMLSeq.tagName && expType === 'seq')) {
        return resolveCollection(CN, ctx, token, onError, tagName);
    }
    let tag = ctx.schema.tags.find(t => t.tag === tagName && t.collection === expType);
    if (!tag) {
        const kt = ctx.schema.knownTags[tagName];
        if (kt?.collection === expType) {
            ctx.schema.tags.push(Object.assign({}, kt, { default: false }));
            tag = kt;
        }
        else {
            if (kt) {
                onError(tagToken, 'BAD_COLLECTION_TYPE', `${kt.tag} used for ${expType} collection, but expects ${kt.collection ?? 'scalar'}`, true);
            }
            else {
                onError(tagToken, 'TAG_RESOLVE_FAILED', `Unresolved tag: ${tagName}`, true);
            }
            return resolveCollection(CN, ctx, token, onError, tagName);
        }
    }
    const coll = resolveCollection(CN, ctx, token, onError, tagName, tag);
    const res = tag.resolve?.(coll, msg => onError(tagToken, 'TAG_RESOLVE_FAILED', msg), ctx.options) ?? coll;
    const node = identity.isNode(res)
        ? res
        : new Scalar.Scalar(res);
    node.range = coll.range;
    node.tag = tagName;
    if (tag?.format)
        node.format = tag.format;
    return node;
}

exports.composeCollection = composeCollection;


/***/ }),

/***/ 3683:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var Document = __nccwpck_require__(3021);
var composeNode = __nccwpck_require__(5937);
var resolveEnd = __nccwpck_require__(7788);
var resolveProps = __nccwpck_require__(4631);

function composeDoc(options, directives, { offset, start, value, end }, onError) {
    const opts = Object.assign({ _directives: directives }, options);
    const doc = new Document.Document(undefined, opts);
    const ctx = {
        atKey: false,
        atRoot: true,
        directives: doc.directives,
        options: doc.options,
        schema: doc.schema
    };
    const props = resolveProps.resolveProps(start, {
        indicator: 'doc-start',
        next: value ?? end?.[0],
        offset,
        onError,
        parentIndent: 0,
        startOnNewline: true
    });
    if (props.found) {
        doc.directives.docStart = true;
        if (value &&
            (value.type === 'block-map' || value.type === 'block-seq') &&
            !props.hasNewline)
            onError(props.end, 'MISSING_CHAR', 'Block collection cannot start on same line with directives-end marker');
    }
    // @ts-expect-error If Contents is set, let's trust the user
    doc.contents = value
        ? composeNode.composeNode(ctx, value, props, onError)
        : composeNode.composeEmptyNode(ctx, props.end, start, null, props, onError);
    const contentEnd = doc.contents.range[2];
    const re = resolveEnd.resolveEnd(end, contentEnd, false, onError);
    if (re.comment)
        doc.comment = re.comment;
    doc.range = [offset, contentEnd, re.offset];
    return doc;
}

exports.composeDoc = composeDoc;


/***/ }),

/***/ 5937:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var Alias = __nccwpck_require__(4065);
var identity = __nccwpck_require__(1127);
var composeCollection = __nccwpck_require__(7349);
var composeScalar = __nccwpck_require__(5413);
var resolveEnd = __nccwpck_require__(7788);
var utilEmptyScalarPosition = __nccwpck_require__(2599);

const CN = { composeNode, composeEmptyNode };
function composeNode(ctx, token, props, onError) {
    const atKey = ctx.atKey;
    const { spaceBefore, comment, anchor, tag } = props;
    let node;
    let isSrcToken = true;
    switch (token.type) {
        case 'alias':
            node = composeAlias(ctx, token, onError);
            if (anchor || tag)
                onError(token, 'ALIAS_PROPS', 'An alias node must not specify any properties');
            break;
        case 'scalar':
        case 'single-quoted-scalar':
        case 'double-quoted-scalar':
        case 'block-scalar':
            node = composeScalar.composeScalar(ctx, token, tag, onError);
            if (anchor)
                node.anchor = anchor.source.substring(1);
            break;
        case 'block-map':
        case 'block-seq':
        case 'flow-collection':
            try {
                node = composeCollection.composeCollection(CN, ctx, token, props, onError);
                if (anchor)
                    node.anchor = anchor.source.substring(1);
            }
            catch (error) {
                // Almost certainly here due to a stack overflow
                const message = error instanceof Error ? error.message : String(error);
                onError(token, 'RESOURCE_EXHAUSTION', message);
            }
            break;
        default: {
            const message = token.type === 'error'
                ? token.message
                : `Unsupported token (type: ${token.type})`;
            onError(token, 'UNEXPECTED_TOKEN', message);
            isSrcToken = false;
        }
    }
    node ?? (node = composeEmptyNode(ctx, token.offset, undefined, null, props, onError));
    if (anchor && node.anchor === '')
        onError(anchor, 'BAD_ALIAS', 'Anchor cannot be an empty string');
    if (atKey &&
        ctx.options.stringKeys &&
        (!identity.isScalar(node) ||
            typeof node.value !== 'string' ||
            (node.tag && node.tag !== 'tag:yaml.org,2002:str'))) {
        const msg = 'With stringKeys, all keys must be strings';
        onError(tag ?? token, 'NON_STRING_KEY', msg);
    }
    if (spaceBefore)
        node.spaceBefore = true;
    if (comment) {
        if (token.type === 'scalar' && token.source === '')
            node.comment = comment;
        else
            node.commentBefore = comment;
    }
    // @ts-expect-error Type checking misses meaning of isSrcToken
    if (ctx.options.keepSourceTokens && isSrcToken)
        node.srcToken = token;
    return node;
}
function composeEmptyNode(ctx, offset, before, pos, { spaceBefore, comment, anchor, tag, end }, onError) {
    const token = {
        type: 'scalar',
        offset: utilEmptyScalarPosition.emptyScalarPosition(offset, before, pos),
        indent: -1,
        source: ''
    };
    const node = composeScalar.composeScalar(ctx, token, tag, onError);
    if (anchor) {
        node.anchor = anchor.source.substring(1);
        if (node.anchor === '')
            onError(anchor, 'BAD_ALIAS', 'Anchor cannot be an empty string');
    }
    if (spaceBefore)
        node.spaceBefore = true;
    if (comment) {
        node.comment = comment;
        node.range[2] = end;
    }
    return node;
}
function composeAlias({ options }, { offset, source, end }, onError) {
    const alias = new Alias.Alias(source.substring(1));
    if (alias.source === '')
        onError(offset, 'BAD_ALIAS', 'Alias cannot be an empty string');
    if (alias.source.endsWith(':'))
        onError(offset + source.length - 1, 'BAD_ALIAS', 'Alias ending in : is ambiguous', true);
    const valueEnd = offset + source.length;
    const re = resolveEnd.resolveEnd(end, valueEnd, options.strict, onError);
    alias.range = [offset, valueEnd, re.offset];
    if (re.comment)
        alias.comment = re.comment;
    return alias;
}

exports.composeEmptyNode = composeEmptyNode;
exports.composeNode = composeNode;


/***/ }),

/***/ 5413:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var identity = __nccwpck_require__(1127);
var Scalar = __nccwpck_require__(3301);
var resolveBlockScalar = __nccwpck_require__(8913);
var resolveFlowScalar = __nccwpck_require__(6842);

function composeScalar(ctx, token, tagToken, onError) {
    const { value, type, comment, range } = token.type === 'block-scalar'
        ? resolveBlockScalar.resolveBlockScalar(ctx, token, onError)
        : resolveFlowScalar.resolveFlowScalar(token, ctx.options.strict, onError);
    const tagName = tagToken
        ? ctx.directives.tagName(tagToken.source, msg => onError(tagToken, 'TAG_RESOLVE_FAILED', msg))
        : null;
    let tag;
    if (ctx.options.stringKeys && ctx.atKey) {
        tag = ctx.schema[identity.SCALAR];
    }
    else if (tagName)
        tag = findScalarTagByName(ctx.schema, value, tagName, tagToken, onError);
    else if (token.type === 'scalar')
        tag = findScalarTagByTest(ctx, value, token, onError);
    else
        tag = ctx.schema[identity.SCALAR];
    let scalar;
    try {
        const res = tag.resolve(value, msg => onError(tagToken ?? token, 'TAG_RESOLVE_FAILED', msg), ctx.options);
        scalar = identity.isScalar(res) ? res : new Scalar.Scalar(res);
    }
    catch (error) {
        const msg = error instanceof Error ? error.message : String(error);
        onError(tagToken ?? token, 'TAG_RESOLVE_FAILED', msg);
        scalar = new Scalar.Scalar(value);
    }
    scalar.range = range;
    scalar.source = value;
    if (type)
        scalar.type = type;
    if (tagName)
        scalar.tag = tagName;
    if (tag.format)
        scalar.format = tag.format;
    if (comment)
        scalar.comment = comment;
    return scalar;
}
function findScalarTagByName(schema, value, tagName, tagToken, onError) {
    if (tagName === '!')
        return schema[identity.SCALAR]; // non-specific tag
    const matchWithTest = [];
    for (const tag of schema.tags) {
        if (!tag.collection && tag.tag === tagName) {
            if (tag.default && tag.test)
                matchWithTest.push(tag);
            else
                return tag;
        }
    }
    for (const tag of matchWithTest)
        if (tag.test?.test(value))
            return tag;
    const kt = schema.knownTags[tagName];
    if (kt && !kt.collection) {
        // Ensure that the known tag is available for stringifying,
        // but does not get used by default.
        schema.tags.push(Object.assign({}, kt, { default: false, test: undefined }));
        return kt;
    }
    onError(tagToken, 'TAG_RESOLVE_FAILED', `Unresolved tag: ${tagName}`, tagName !== 'tag:yaml.org,2002:str');
    return schema[identity.SCALAR];
}
function findScalarTagByTest({ atKey, directives, schema }, value, token, onError) {
    const tag = schema.tags.find(tag => (tag.default === true || (atKey && tag.default === 'key')) &&
        tag.test?.test(value)) || schema[identity.SCALAR];
    if (schema.compat) {
        const compat = schema.compat.find(tag => tag.default && tag.test?.test(value)) ??
            schema[identity.SCALAR];
        if (tag.tag !== compat.tag) {
            const ts = directives.tagString(tag.tag);
            const cs = directives.tagString(compat.tag);
            const msg = `Value may be parsed as either ${ts} or ${cs}`;
            onError(token, 'TAG_RESOLVE_FAILED', msg, true);
        }
    }
    return tag;
}

exports.composeScalar = composeScalar;


/***/ }),

/***/ 9984:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var node_process = __nccwpck_require__(932);
var directives = __nccwpck_require__(1342);
var Document = __nccwpck_require__(3021);
var errors = __nccwpck_require__(1464);
var identity = __nccwpck_require__(1127);
var composeDoc = __nccwpck_require__(3683);
var resolveEnd = __nccwpck_require__(7788);

function getErrorPos(src) {
    if (typeof src === 'number')
        return [src, src + 1];
    if (Array.isArray(src))
        return src.length === 2 ? src : [src[0], src[1]];
    const { offset, source } = src;
    return [offset, offset + (typeof source === 'string' ? source.length : 1)];
}
function parsePrelude(prelude) {
    let comment = '';
    let atComment = false;
    let afterEmptyLine = false;
    for (let i = 0; i < prelude.length; ++i) {
        const source = prelude[i];
        switch (source[0]) {
            case '#':
                comment +=
                    (comment === '' ? '' : afterEmptyLine ? '\n\n' : '\n') +
                        (source.substring(1) || ' ');
                atComment = true;
                afterEmptyLine = false;
                break;
            case '%':
                if (prelude[i + 1]?.[0] !== '#')
                    i += 1;
                atComment = false;
                break;
            default:
                // This may be wrong after doc-end, but in that case it doesn't matter
                if (!atComment)
                    afterEmptyLine = true;
                atComment = false;
        }
    }
    return { comment, afterEmptyLine };
}
/**
 * Compose a stream of CST nodes into a stream of YAML Documents.
 *
 * ```ts
 * import { Composer, Parser } from 'yaml'
 *
 * const src: string = ...
 * const tokens = new Parser().parse(src)
 * const docs = new Composer().compose(tokens)
 * ```
 */
class Composer {
    constructor(options = {}) {
        this.doc = null;
        this.atDirectives = false;
        this.prelude = [];
        this.errors = [];
        this.warnings = [];
        this.onError = (source, code, message, warning) => {
            const pos = getErrorPos(source);
            if (warning)
                this.warnings.push(new errors.YAMLWarning(pos, code, message));
            else
                this.errors.push(new errors.YAMLParseError(pos, code, message));
        };
        // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
        this.directives = new directives.Directives({ version: options.version || '1.2' });
        this.options = options;
    }
    decorate(doc, afterDoc) {
        const { comment, afterEmptyLine } = parsePrelude(this.prelude);
        //console.log({ dc: doc.comment, prelude, comment })
        if (comment) {
            const dc = doc.contents;
            if (afterDoc) {
                doc.comment = doc.comment ? `${doc.comment}\n${comment}` : comment;
            }
            else if (afterEmptyLine || doc.directives.docStart || !dc) {
                doc.commentBefore = comment;
            }
            else if (identity.isCollection(dc) && !dc.flow && dc.items.length > 0) {
                let it = dc.items[0];
                if (identity.isPair(it))
                    it = it.key;
                const cb = it.commentBefore;
                it.commentBefore = cb ? `${comment}\n${cb}` : comment;
            }
            else {
                const cb = dc.commentBefore;
                dc.commentBefore = cb ? `${comment}\n${cb}` : comment;
            }
        }
        if (afterDoc) {
            for (let i = 0; i < this.errors.length; ++i)
                doc.errors.push(this.errors[i]);
            for (let i = 0; i < this.warnings.length; ++i)
                doc.warnings.push(this.warnings[i]);
        }
        else {
            doc.errors = this.errors;
            doc.warnings = this.warnings;
        }
        this.prelude = [];
        this.errors = [];
        this.warnings = [];
    }
    /**
     * Current stream status information.
     *
     * Mostly useful at the end of input for an empty stream.
     */
    streamInfo() {
        return {
            comment: parsePrelude(this.prelude).comment,
            directives: this.directives,
            errors: this.errors,
            warnings: this.warnings
        };
    }
    /**
     * Compose tokens into documents.
     *
     * @param forceDoc - If the stream contains no document, still emit a final document including any comments and directives that would be applied to a subsequent document.
     * @param endOffset - Should be set if `forceDoc` is also set, to set the document range end and to indicate errors correctly.
     */
    *compose(tokens, forceDoc = false, endOffset = -1) {
        for (const token of tokens)
            yield* this.next(token);
        yield* this.end(forceDoc, endOffset);
    }
    /** Advance the composer by one CST token. */
    *next(token) {
        if (node_process.env.LOG_STREAM)
            console.dir(token, { depth: null });
        switch (token.type) {
            case 'directive':
                this.directives.add(token.source, (offset, message, warning) => {
                    const pos = getErrorPos(token);
                    pos[0] += offset;
                    this.onError(pos, 'BAD_DIRECTIVE', message, warning);
                });
                this.prelude.push(token.source);
                this.atDirectives = true;
                break;
            case 'document': {
                const doc = composeDoc.composeDoc(this.options, this.directives, token, this.onError);
                if (this.atDirectives && !doc.directives.docStart)
                    this.onError(token, 'MISSING_CHAR', 'Missing directives-end/doc-start indicator line');
                this.decorate(doc, false);
                if (this.doc)
                    yield this.doc;
                this.doc = doc;
                this.atDirectives = false;
                break;
            }
            case 'byte-order-mark':
            case 'space':
                break;
            case 'comment':
            case 'newline':
                this.prelude.push(token.source);
                break;
            case 'error': {
                const msg = token.source
                    ? `${token.message}: ${JSON.stringify(token.source)}`
                    : token.message;
                const error = new errors.YAMLParseError(getErrorPos(token), 'UNEXPECTED_TOKEN', msg);
                if (this.atDirectives || !this.doc)
                    this.errors.push(error);
                else
                    this.doc.errors.push(error);
                break;
            }
            case 'doc-end': {
                if (!this.doc) {
                    const msg = 'Unexpected doc-end without preceding document';
                    this.errors.push(new errors.YAMLParseError(getErrorPos(token), 'UNEXPECTED_TOKEN', msg));
                    break;
                }
                this.doc.directives.docEnd = true;
                const end = resolveEnd.resolveEnd(token.end, token.offset + token.source.length, this.doc.options.strict, this.onError);
                this.decorate(this.doc, true);
                if (end.comment) {
                    const dc = this.doc.comment;
                    this.doc.comment = dc ? `${dc}\n${end.comment}` : end.comment;
                }
                this.doc.range[2] = end.offset;
                break;
            }
            default:
                this.errors.push(new errors.YAMLParseError(getErrorPos(token), 'UNEXPECTED_TOKEN', `Unsupported token ${token.type}`));
        }
    }
    /**
     * Call at end of input to yield any remaining document.
     *
     * @param forceDoc - If the stream contains no document, still emit a final document including any comments and directives that would be applied to a subsequent document.
     * @param endOffset - Should be set if `forceDoc` is also set, to set the document range end and to indicate errors correctly.
     */
    *end(forceDoc = false, endOffset = -1) {
        if (this.doc) {
            this.decorate(this.doc, true);
            yield this.doc;
            this.doc = null;
        }
        else if (forceDoc) {
            const opts = Object.assign({ _directives: this.directives }, this.options);
            const doc = new Document.Document(undefined, opts);
            if (this.atDirectives)
                this.onError(endOffset, 'MISSING_CHAR', 'Missing directives-end indicator line');
            doc.range = [0, endOffset, endOffset];
            this.decorate(doc, false);
            yield doc;
        }
    }
}

exports.Composer = Composer;


/***/ }),

/***/ 7103:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var Pair = __nccwpck_require__(7165);
var YAMLMap = __nccwpck_require__(4454);
var resolveProps = __nccwpck_require__(4631);
var utilContainsNewline = __nccwpck_require__(9499);
var utilFlowIndentCheck = __nccwpck_require__(4051);
var utilMapIncludes = __nccwpck_require__(1187);

const startColMsg = 'All mapping items must start at the same column';
function resolveBlockMap({ composeNode, composeEmptyNode }, ctx, bm, onError, tag) {
    const NodeClass = tag?.nodeClass ?? YAMLMap.YAMLMap;
    const map = new NodeClass(ctx.schema);
    if (ctx.atRoot)
        ctx.atRoot = false;
    let offset = bm.offset;
    let commentEnd = null;
    for (const collItem of bm.items) {
        const { start, key, sep, value } = collItem;
        // key properties
        const keyProps = resolveProps.resolveProps(start, {
            indicator: 'explicit-key-ind',
            next: key ?? sep?.[0],
            offset,
            onError,
            parentIndent: bm.indent,
            startOnNewline: true
        });
        const implicitKey = !keyProps.found;
        if (implicitKey) {
            if (key) {
                if (key.type === 'block-seq')
                    onError(offset, 'BLOCK_AS_IMPLICIT_KEY', 'A block sequence may not be used as an implicit map key');
                else if ('indent' in key && key.indent !== bm.indent)
                    onError(offset, 'BAD_INDENT', startColMsg);
            }
            if (!keyProps.anchor && !keyProps.tag && !sep) {
                commentEnd = keyProps.end;
                if (keyProps.comment) {
                    if (map.comment)
                        map.comment += '\n' + keyProps.comment;
                    else
                        map.comment = keyProps.comment;
                }
                continue;
            }
            if (keyProps.newlineAfterProp || utilContainsNewline.containsNewline(key)) {
                onError(key ?? start[start.length - 1], 'MULTILINE_IMPLICIT_KEY', 'Implicit keys need to be on a single line');
            }
        }
        else if (keyProps.found?.indent !== bm.indent) {
            onError(offset, 'BAD_INDENT', startColMsg);
        }
        // key value
        ctx.atKey = true;
        const keyStart = keyProps.end;
        const keyNode = key
            ? composeNode(ctx, key, keyProps, onError)
            : composeEmptyNode(ctx, keyStart, start, null, keyProps, onError);
        if (ctx.schema.compat)
            utilFlowIndentCheck.flowIndentCheck(bm.indent, key, onError);
        ctx.atKey = false;
        if (utilMapIncludes.mapIncludes(ctx, map.items, keyNode))
            onError(keyStart, 'DUPLICATE_KEY', 'Map keys must be unique');
        // value properties
        const valueProps = resolveProps.resolveProps(sep ?? [], {
            indicator: 'map-value-ind',
            next: value,
            offset: keyNode.range[2],
            onError,
            parentIndent: bm.indent,
            startOnNewline: !key || key.type === 'block-scalar'
        });
        offset = valueProps.end;
        if (valueProps.found) {
            if (implicitKey) {
                if (value?.type === 'block-map' && !valueProps.hasNewline)
                    onError(offset, 'BLOCK_AS_IMPLICIT_KEY', 'Nested mappings are not allowed in compact mappings');
                if (ctx.options.strict &&
                    keyProps.start < valueProps.found.offset - 1024)
                    onError(keyNode.range, 'KEY_OVER_1024_CHARS', 'The : indicator must be at most 1024 chars after the start of an implicit block mapping key');
            }
            // value value
            const valueNode = value
                ? composeNode(ctx, value, valueProps, onError)
                : composeEmptyNode(ctx, offset, sep, null, valueProps, onError);
            if (ctx.schema.compat)
                utilFlowIndentCheck.flowIndentCheck(bm.indent, value, onError);
            offset = valueNode.range[2];
            const pair = new Pair.Pair(keyNode, valueNode);
            if (ctx.options.keepSourceTokens)
                pair.srcToken = collItem;
            map.items.push(pair);
        }
        else {
            // key with no value
            if (implicitKey)
                onError(keyNode.range, 'MISSING_CHAR', 'Implicit map keys need to be followed by map values');
            if (valueProps.comment) {
                if (keyNode.comment)
                    keyNode.comment += '\n' + valueProps.comment;
                else
                    keyNode.comment = valueProps.comment;
            }
            const pair = new Pair.Pair(keyNode);
            if (ctx.options.keepSourceTokens)
                pair.srcToken = collItem;
            map.items.push(pair);
        }
    }
    if (commentEnd && commentEnd < offset)
        onError(commentEnd, 'IMPOSSIBLE', 'Map comment with trailing content');
    map.range = [bm.offset, offset, commentEnd ?? offset];
    return map;
}

exports.resolveBlockMap = resolveBlockMap;


/***/ }),

/***/ 8913:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var Scalar = __nccwpck_require__(3301);

function resolveBlockScalar(ctx, scalar, onError) {
    const start = scalar.offset;
    const header = parseBlockScalarHeader(scalar, ctx.options.strict, onError);
    if (!header)
        return { value: '', type: null, comment: '', range: [start, start, start] };
    const type = header.mode === '>' ? Scalar.Scalar.BLOCK_FOLDED : Scalar.Scalar.BLOCK_LITERAL;
    const lines = scalar.source ? splitLines(scalar.source) : [];
    // determine the end of content & start of chomping
    let chompStart = lines.length;
    for (let i = lines.length - 1; i >= 0; --i) {
        const content = lines[i][1];
        if (content === '' || content === '\r')
            chompStart = i;
        else
            break;
    }
    // shortcut for empty contents
    if (chompStart === 0) {
        const value = header.chomp === '+' && lines.length > 0
            ? '\n'.repeat(Math.max(1, lines.length - 1))
            : '';
        let end = start + header.length;
        if (scalar.source)
            end += scalar.source.length;
        return { value, type, comment: header.comment, range: [start, end, end] };
    }
    // find the indentation level to trim from start
    let trimIndent = scalar.indent + header.indent;
    let offset = scalar.offset + header.length;
    let contentStart = 0;
    for (let i = 0; i < chompStart; ++i) {
        const [indent, content] = lines[i];
        if (content === '' || content === '\r') {
            if (header.indent === 0 && indent.length > trimIndent)
                trimIndent = indent.length;
        }
        else {
            if (indent.length < trimIndent) {
                const message = 'Block scalars with more-indented leading empty lines must use an explicit indentation indicator';
                onError(offset + indent.length, 'MISSING_CHAR', message);
            }
            if (header.indent === 0)
                trimIndent = indent.length;
            contentStart = i;
            if (trimIndent === 0 && !ctx.atRoot) {
                const message = 'Block scalar values in collections must be indented';
                onError(offset, 'BAD_INDENT', message);
            }
            break;
        }
        offset += indent.length + content.length + 1;
    }
    // include trailing more-indented empty lines in content
    for (let i = lines.length - 1; i >= chompStart; --i) {
        if (lines[i][0].length > trimIndent)
            chompStart = i + 1;
    }
    let value = '';
    let sep = '';
    let prevMoreIndented = false;
    // leading whitespace is kept intact
    for (let i = 0; i < contentStart; ++i)
        value += lines[i][0].slice(trimIndent) + '\n';
    for (let i = contentStart; i < chompStart; ++i) {
        let [indent, content] = lines[i];
        offset += indent.length + content.length + 1;
        const crlf = content[content.length - 1] === '\r';
        if (crlf)
            content = content.slice(0, -1);
        /* istanbul ignore if already caught in lexer */
        if (content && indent.length < trimIndent) {
            const src = header.indent
                ? 'explicit indentation indicator'
                : 'first line';
            const message = `Block scalar lines must not be less indented than their ${src}`;
            onError(offset - content.length - (crlf ? 2 : 1), 'BAD_INDENT', message);
            indent = '';
        }
        if (type === Scalar.Scalar.BLOCK_LITERAL) {
            value += sep + indent.slice(trimIndent) + content;
            sep = '\n';
        }
        else if (indent.length > trimIndent || content[0] === '\t') {
            // more-indented content within a folded block
            if (sep === ' ')
                sep = '\n';
            else if (!prevMoreIndented && sep === '\n')
                sep = '\n\n';
            value += sep + indent.slice(trimIndent) + content;
            sep = '\n';
            prevMoreIndented = true;
        }
        else if (content === '') {
            // empty line
            if (sep === '\n')
                value += '\n';
            else
                sep = '\n';
        }
        else {
            value += sep + content;
            sep = ' ';
            prevMoreIndented = false;
        }
    }
    switch (header.chomp) {
        case '-':
            break;
        case '+':
            for (let i = chompStart; i < lines.length; ++i)
                value += '\n' + lines[i][0].slice(trimIndent);
            if (value[value.length - 1] !== '\n')
                value += '\n';
            break;
        default:
            value += '\n';
    }
    const end = start + header.length + scalar.source.length;
    return { value, type, comment: header.comment, range: [start, end, end] };
}
function parseBlockScalarHeader({ offset, props }, strict, onError) {
    /* istanbul ignore if should not happen */
    if (props[0].type !== 'block-scalar-header') {
        onError(props[0], 'IMPOSSIBLE', 'Block scalar header not found');
        return null;
    }
    const { source } = props[0];
    const mode = source[0];
    let indent = 0;
    let chomp = '';
    let error = -1;
    for (let i = 1; i < source.length; ++i) {
        const ch = source[i];
        if (!chomp && (ch === '-' || ch === '+'))
            chomp = ch;
        else {
            const n = Number(ch);
            if (!indent && n)
                indent = n;
            else if (error === -1)
                error = offset + i;
        }
    }
    if (error !== -1)
        onError(error, 'UNEXPECTED_TOKEN', `Block scalar header includes extra characters: ${source}`);
    let hasSpace = false;
    let comment = '';
    let length = source.length;
    for (let i = 1; i < props.length; ++i) {
        const token = props[i];
        switch (token.type) {
            case 'space':
                hasSpace = true;
            // fallthrough
            case 'newline':
                length += token.source.length;
                break;
            case 'comment':
                if (strict && !hasSpace) {
                    const message = 'Comments must be separated from other tokens by white space characters';
                    onError(token, 'MISSING_CHAR', message);
                }
                length += token.source.length;
                comment = token.source.substring(1);
                break;
            case 'error':
                onError(token, 'UNEXPECTED_TOKEN', token.message);
                length += token.source.length;
                break;
            /* istanbul ignore next should not happen */
            default: {
                const message = `Unexpected token in block scalar header: ${token.type}`;
                onError(token, 'UNEXPECTED_TOKEN', message);
                const ts = token.source;
                if (ts && typeof ts === 'string')
                    length += ts.length;
            }
        }
    }
    return { mode, indent, chomp, comment, length };
}
/** @returns Array of lines split up as `[indent, content]` */
function splitLines(source) {
    const split = source.split(/\n( *)/);
    const first = split[0];
    const m = first.match(/^( *)/);
    const line0 = m?.[1]
        ? [m[1], first.slice(m[1].length)]
        : ['', first];
    const lines = [line0];
    for (let i = 1; i < split.length; i += 2)
        lines.push([split[i], split[i + 1]]);
    return lines;
}

exports.resolveBlockScalar = resolveBlockScalar;


/***/ }),

/***/ 334:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var YAMLSeq = __nccwpck_require__(2223);
var resolveProps = __nccwpck_require__(4631);
var utilFlowIndentCheck = __nccwpck_require__(4051);

function resolveBlockSeq({ composeNode, composeEmptyNode }, ctx, bs, onError, tag) {
    const NodeClass = tag?.nodeClass ?? YAMLSeq.YAMLSeq;
    const seq = new NodeClass(ctx.schema);
    if (ctx.atRoot)
        ctx.atRoot = false;
    if (ctx.atKey)
        ctx.atKey = false;
    let offset = bs.offset;
    let commentEnd = null;
    for (const { start, value } of bs.items) {
        const props = resolveProps.resolveProps(start, {
            indicator: 'seq-item-ind',
            next: value,
            offset,
            onError,
            parentIndent: bs.indent,
            startOnNewline: true
        });
        if (!props.found) {
            if (props.anchor || props.tag || value) {
                if (value?.type === 'block-seq')
                    onError(props.end, 'BAD_INDENT', 'All sequence items must start at the same column');
                else
                    onError(offset, 'MISSING_CHAR', 'Sequence item without - indicator');
            }
            else {
                commentEnd = props.end;
                if (props.comment)
                    seq.comment = props.comment;
                continue;
            }
        }
        const node = value
            ? composeNode(ctx, value, props, onError)
            : composeEmptyNode(ctx, props.end, start, null, props, onError);
        if (ctx.schema.compat)
            utilFlowIndentCheck.flowIndentCheck(bs.indent, value, onError);
        offset = node.range[2];
        seq.items.push(node);
    }
    seq.range = [bs.offset, offset, commentEnd ?? offset];
    return seq;
}

exports.resolveBlockSeq = resolveBlockSeq;


/***/ }),

/***/ 7788:
/***/ ((__unused_webpack_module, exports) => {



function resolveEnd(end, offset, reqSpace, onError) {
    let comment = '';
    if (end) {
        let hasSpace = false;
        let sep = '';
        for (const token of end) {
            const { source, type } = token;
            switch (type) {
                case 'space':
                    hasSpace = true;
                    break;
                case 'comment': {
                    if (reqSpace && !hasSpace)
                        onError(token, 'MISSING_CHAR', 'Comments must be separated from other tokens by white space characters');
                    const cb = source.substring(1) || ' ';
                    if (!comment)
                        comment = cb;
                    else
                        comment += sep + cb;
                    sep = '';
                    break;
                }
                case 'newline':
                    if (comment)
                        sep += source;
                    hasSpace = true;
                    break;
                default:
                    onError(token, 'UNEXPECTED_TOKEN', `Unexpected ${type} at node end`);
            }
            offset += source.length;
        }
    }
    return { comment, offset };
}

exports.resolveEnd = resolveEnd;


/***/ }),

/***/ 3142:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var identity = __nccwpck_require__(1127);
var Pair = __nccwpck_require__(7165);
var YAMLMap = __nccwpck_require__(4454);
var YAMLSeq = __nccwpck_require__(2223);
var resolveEnd = __nccwpck_require__(7788);
var resolveProps = __nccwpck_require__(4631);
var utilContainsNewline = __nccwpck_require__(9499);
var utilMapIncludes = __nccwpck_require__(1187);

const blockMsg = 'Block collections are not allowed within flow collections';
const isBlock = (token) => token && (token.type === 'block-map' || token.type === 'block-seq');
function resolveFlowCollection({ composeNode, composeEmptyNode }, ctx, fc, onError, tag) {
    const isMap = fc.start.source === '{';
    const fcName = isMap ? 'flow map' : 'flow sequence';
    const NodeClass = (tag?.nodeClass ?? (isMap ? YAMLMap.YAMLMap : YAMLSeq.YAMLSeq));
    const coll = new NodeClass(ctx.schema);
    coll.flow = true;
    const atRoot = ctx.atRoot;
    if (atRoot)
        ctx.atRoot = false;
    if (ctx.atKey)
        ctx.atKey = false;
    let offset = fc.offset + fc.start.source.length;
    for (let i = 0; i < fc.items.length; ++i) {
        const collItem = fc.items[i];
        const { start, key, sep, value } = collItem;
        const props = resolveProps.resolveProps(start, {
            flow: fcName,
            indicator: 'explicit-key-ind',
            next: key ?? sep?.[0],
            offset,
            onError,
            parentIndent: fc.indent,
            startOnNewline: false
        });
        if (!props.found) {
            if (!props.anchor && !props.tag && !sep && !value) {
                if (i === 0 && props.comma)
                    onError(props.comma, 'UNEXPECTED_TOKEN', `Unexpected , in ${fcName}`);
                else if (i < fc.items.length - 1)
                    onError(props.start, 'UNEXPECTED_TOKEN', `Unexpected empty item in ${fcName}`);
                if (props.comment) {
                    if (coll.comment)
                        coll.comment += '\n' + props.comment;
                    else
                        coll.comment = props.comment;
                }
                offset = props.end;
                continue;
            }
            if (!isMap && ctx.options.strict && utilContainsNewline.containsNewline(key))
                onError(key, // checked by containsNewline()
                'MULTILINE_IMPLICIT_KEY', 'Implicit keys of flow sequence pairs need to be on a single line');
        }
        if (i === 0) {
            if (props.comma)
                onError(props.comma, 'UNEXPECTED_TOKEN', `Unexpected , in ${fcName}`);
        }
        else {
            if (!props.comma)
                onError(props.start, 'MISSING_CHAR', `Missing , between ${fcName} items`);
            if (props.comment) {
                let prevItemComment = '';
                loop: for (const st of start) {
                    switch (st.type) {
                        case 'comma':
                        case 'space':
                            break;
                        case 'comment':
                            prevItemComment = st.source.substring(1);
                            break loop;
                        default:
                            break loop;
                    }
                }
                if (prevItemComment) {
                    let prev = coll.items[coll.items.length - 1];
                    if (identity.isPair(prev))
                        prev = prev.value ?? prev.key;
                    if (prev.comment)
                        prev.comment += '\n' + prevItemComment;
                    else
                        prev.comment = prevItemComment;
                    props.comment = props.comment.substring(prevItemComment.length + 1);
                }
            }
        }
        if (!isMap && !sep && !props.found) {
            // item is a value in a seq
            // → key & sep are empty, start does not include ? or :
            const valueNode = value
                ? composeNode(ctx, value, props, onError)
                : composeEmptyNode(ctx, props.end, sep, null, props, onError);
            coll.items.push(valueNode);
            offset = valueNode.range[2];
            if (isBlock(value))
                onError(valueNode.range, 'BLOCK_IN_FLOW', blockMsg);
        }
        else {
            // item is a key+value pair
            // key value
            ctx.atKey = true;
            const keyStart = props.end;
            const keyNode = key
                ? composeNode(ctx, key, props, onError)
                : composeEmptyNode(ctx, keyStart, start, null, props, onError);
            if (isBlock(key))
                onError(keyNode.range, 'BLOCK_IN_FLOW', blockMsg);
            ctx.atKey = false;
            // value properties
            const valueProps = resolveProps.resolveProps(sep ?? [], {
                flow: fcName,
                indicator: 'map-value-ind',
                next: value,
                offset: keyNode.range[2],
                onError,
                parentIndent: fc.indent,
                startOnNewline: false
            });
            if (valueProps.found) {
                if (!isMap && !props.found && ctx.options.strict) {
                    if (sep)
                        for (const st of sep) {
                            if (st === valueProps.found)
                                break;
                            if (st.type === 'newline') {
                                onError(st, 'MULTILINE_IMPLICIT_KEY', 'Implicit keys of flow sequence pairs need to be on a single line');
                                break;
                            }
                        }
                    if (props.start < valueProps.found.offset - 1024)
                        onError(valueProps.found, 'KEY_OVER_1024_CHARS', 'The : indicator must be at most 1024 chars after the start of an implicit flow sequence key');
                }
            }
            else if (value) {
                if ('source' in value && value.source?.[0] === ':')
                    onError(value, 'MISSING_CHAR', `Missing space after : in ${fcName}`);
                else
                    onError(valueProps.start, 'MISSING_CHAR', `Missing , or : between ${fcName} items`);
            }
            // value value
            const valueNode = value
                ? composeNode(ctx, value, valueProps, onError)
                : valueProps.found
                    ? composeEmptyNode(ctx, valueProps.end, sep, null, valueProps, onError)
                    : null;
            if (valueNode) {
                if (isBlock(value))
                    onError(valueNode.range, 'BLOCK_IN_FLOW', blockMsg);
            }
            else if (valueProps.comment) {
                if (keyNode.comment)
                    keyNode.comment += '\n' + valueProps.comment;
                else
                    keyNode.comment = valueProps.comment;
            }
            const pair = new Pair.Pair(keyNode, valueNode);
            if (ctx.options.keepSourceTokens)
                pair.srcToken = collItem;
            if (isMap) {
                const map = coll;
                if (utilMapIncludes.mapIncludes(ctx, map.items, keyNode))
                    onError(keyStart, 'DUPLICATE_KEY', 'Map keys must be unique');
                map.items.push(pair);
            }
            else {
                const map = new YAMLMap.YAMLMap(ctx.schema);
                map.flow = true;
                map.items.push(pair);
                const endRange = (valueNode ?? keyNode).range;
                map.range = [keyNode.range[0], endRange[1], endRange[2]];
                coll.items.push(map);
            }
            offset = valueNode ? valueNode.range[2] : valueProps.end;
        }
    }
    const expectedEnd = isMap ? '}' : ']';
    const [ce, ...ee] = fc.end;
    let cePos = offset;
    if (ce?.source === expectedEnd)
        cePos = ce.offset + ce.source.length;
    else {
        const name = fcName[0].toUpperCase() + fcName.substring(1);
        const msg = atRoot
            ? `${name} must end with a ${expectedEnd}`
            : `${name} in block collection must be sufficiently indented and end with a ${expectedEnd}`;
        onError(offset, atRoot ? 'MISSING_CHAR' : 'BAD_INDENT', msg);
        if (ce && ce.source.length !== 1)
            ee.unshift(ce);
    }
    if (ee.length > 0) {
        const end = resolveEnd.resolveEnd(ee, cePos, ctx.options.strict, onError);
        if (end.comment) {
            if (coll.comment)
                coll.comment += '\n' + end.comment;
            else
                coll.comment = end.comment;
        }
        coll.range = [fc.offset, cePos, end.offset];
    }
    else {
        coll.range = [fc.offset, cePos, cePos];
    }
    return coll;
}

exports.resolveFlowCollection = resolveFlowCollection;


/***/ }),

/***/ 6842:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var Scalar = __nccwpck_require__(3301);
var resolveEnd = __nccwpck_require__(7788);

function resolveFlowScalar(scalar, strict, onError) {
    const { offset, type, source, end } = scalar;
    let _type;
    let value;
    const _onError = (rel, code, msg) => onError(offset + rel, code, msg);
    switch (type) {
        case 'scalar':
            _type = Scalar.Scalar.PLAIN;
            value = plainValue(source, _onError);
            break;
        case 'single-quoted-scalar':
            _type = Scalar.Scalar.QUOTE_SINGLE;
            value = singleQuotedValue(source, _onError);
            break;
        case 'double-quoted-scalar':
            _type = Scalar.Scalar.QUOTE_DOUBLE;
            value = doubleQuotedValue(source, _onError);
            break;
        /* istanbul ignore next should not happen */
        default:
            onError(scalar, 'UNEXPECTED_TOKEN', `Expected a flow scalar value, but found: ${type}`);
            return {
                value: '',
                type: null,
                comment: '',
                range: [offset, offset + source.length, offset + source.length]
            };
    }
    const valueEnd = offset + source.length;
    const re = resolveEnd.resolveEnd(end, valueEnd, strict, onError);
    return {
        value,
        type: _type,
        comment: re.comment,
        range: [offset, valueEnd, re.offset]
    };
}
function plainValue(source, onError) {
    let badChar = '';
    switch (source[0]) {
        /* istanbul ignore next should not happen */
        case '\t':
            badChar = 'a tab character';
            break;
        case ',':
            badChar = 'flow indicator character ,';
            break;
        case '%':
            badChar = 'directive indicator character %';
            break;
        case '|':
        case '>': {
            badChar = `block scalar indicator ${source[0]}`;
            break;
        }
        case '@':
        case '`': {
            badChar = `reserved character ${source[0]}`;
            break;
        }
    }
    if (badChar)
        onError(0, 'BAD_SCALAR_START', `Plain value cannot start with ${badChar}`);
    return unfoldLines(source);
}
function singleQuotedValue(source, onError) {
    if (source[source.length - 1] !== "'" || source.length === 1)
        onError(source.length, 'MISSING_CHAR', "Missing closing 'quote");
    return unfoldLines(source.slice(1, -1)).replace(/''/g, "'");
}
function unfoldLines(source) {
    const line = /(.*?)\r?\n/sy;
    let match = line.exec(source);
    if (!match)
        return source;
    /**
     * The negative lookbehinds in these RegExps are to
     * prevent causing a polynomial search time in certain cases.
     *
     * The try-catch is for Safari < 16.4 and other old browsers:
     * https://caniuse.com/js-regexp-lookbehind
     */
    let trimEnd, trimBoth;
    try {
        trimEnd = new RegExp('(?<![ \t])[ \t]+$');
        trimBoth = new RegExp('^[ \t]+|(?<![ \t])[ \t]+$', 'g');
    }
    catch {
        trimEnd = /[ \t]+$/;
        trimBoth = /^[ \t]+|[ \t]+$/g;
    }
    let res = match[1].replace(trimEnd, '');
    let sep = ' ';
    let pos = line.lastIndex;
    while ((match = line.exec(source))) {
        const lm = match[1].replace(trimBoth, '');
        if (lm === '') {
            if (sep === '\n')
                res += sep;
            else
                sep = '\n';
        }
        else {
            res += sep + lm;
            sep = ' ';
        }
        pos = line.lastIndex;
    }
    const last = /[ \t]*(.*)/sy;
    last.lastIndex = pos;
    match = last.exec(source);
    return res + sep + (match?.[1] ?? '');
}
function doubleQuotedValue(source, onError) {
    let res = '';
    for (let i = 1; i < source.length - 1; ++i) {
        const ch = source[i];
        if (ch === '\r' && source[i + 1] === '\n')
            continue;
        if (ch === '\n') {
            const { fold, offset } = foldNewline(source, i);
            res += fold;
            i = offset;
        }
        else if (ch === '\\') {
            let next = source[++i];
            const cc = escapeCodes[next];
            if (cc)
                res += cc;
            else if (next === '\n') {
                // skip escaped newlines, but still trim the following line
                next = source[i + 1];
                while (next === ' ' || next === '\t')
                    next = source[++i + 1];
            }
            else if (next === '\r' && source[i + 1] === '\n') {
                // skip escaped CRLF newlines, but still trim the following line
                next = source[++i + 1];
                while (next === ' ' || next === '\t')
                    next = source[++i + 1];
            }
            else if (next === 'x' || next === 'u' || next === 'U') {
                const length = next === 'x' ? 2 : next === 'u' ? 4 : 8;
                res += parseCharCode(source, i + 1, length, onError);
                i += length;
            }
            else {
                const raw = source.substr(i - 1, 2);
                onError(i - 1, 'BAD_DQ_ESCAPE', `Invalid escape sequence ${raw}`);
                res += raw;
            }
        }
        else if (ch === ' ' || ch === '\t') {
            // trim trailing whitespace
            const wsStart = i;
            let next = source[i + 1];
            while (next === ' ' || next === '\t')
                next = source[++i + 1];
            if (next !== '\n' && !(next === '\r' && source[i + 2] === '\n'))
                res += i > wsStart ? source.slice(wsStart, i + 1) : ch;
        }
        else {
            res += ch;
        }
    }
    if (source[source.length - 1] !== '"' || source.length === 1)
        onError(source.length, 'MISSING_CHAR', 'Missing closing "quote');
    return res;
}
/**
 * Fold a single newline into a space, multiple newlines to N - 1 newlines.
 * Presumes `source[offset] === '\n'`
 */
function foldNewline(source, offset) {
    let fold = '';
    let ch = source[offset + 1];
    while (ch === ' ' || ch === '\t' || ch === '\n' || ch === '\r') {
        if (ch === '\r' && source[offset + 2] !== '\n')
            break;
        if (ch === '\n')
            fold += '\n';
        offset += 1;
        ch = source[offset + 1];
    }
    if (!fold)
        fold = ' ';
    return { fold, offset };
}
const escapeCodes = {
    '0': '\0', // null character
    a: '\x07', // bell character
    b: '\b', // backspace
    e: '\x1b', // escape character
    f: '\f', // form feed
    n: '\n', // line feed
    r: '\r', // carriage return
    t: '\t', // horizontal tab
    v: '\v', // vertical tab
    N: '\u0085', // Unicode next line
    _: '\u00a0', // Unicode non-breaking space
    L: '\u2028', // Unicode line separator
    P: '\u2029', // Unicode paragraph separator
    ' ': ' ',
    '"': '"',
    '/': '/',
    '\\': '\\',
    '\t': '\t'
};
function parseCharCode(source, offset, length, onError) {
    const cc = source.substr(offset, length);
    const ok = cc.length === length && /^[0-9a-fA-F]+$/.test(cc);
    const code = ok ? parseInt(cc, 16) : NaN;
    try {
        return String.fromCodePoint(code);
    }
    catch {
        const raw = source.substr(offset - 2, length + 2);
        onError(offset - 2, 'BAD_DQ_ESCAPE', `Invalid escape sequence ${raw}`);
        return raw;
    }
}

exports.resolveFlowScalar = resolveFlowScalar;


/***/ }),

/***/ 4631:
/***/ ((__unused_webpack_module, exports) => {



function resolveProps(tokens, { flow, indicator, next, offset, onError, parentIndent, startOnNewline }) {
    let spaceBefore = false;
    let atNewline = startOnNewline;
    let hasSpace = startOnNewline;
    let comment = '';
    let commentSep = '';
    let hasNewline = false;
    let reqSpace = false;
    let tab = null;
    let anchor = null;
    let tag = null;
    let newlineAfterProp = null;
    let comma = null;
    let found = null;
    let start = null;
    for (const token of tokens) {
        if (reqSpace) {
            if (token.type !== 'space' &&
                token.type !== 'newline' &&
                token.type !== 'comma')
                onError(token.offset, 'MISSING_CHAR', 'Tags and anchors must be separated from the next token by white space');
            reqSpace = false;
        }
        if (tab) {
            if (atNewline && token.type !== 'comment' && token.type !== 'newline') {
                onError(tab, 'TAB_AS_INDENT', 'Tabs are not allowed as indentation');
            }
            tab = null;
        }
        switch (token.type) {
            case 'space':
                // At the doc level, tabs at line start may be parsed
                // as leading white space rather than indentation.
                // In a flow collection, only the parser handles indent.
                if (!flow &&
                    (indicator !== 'doc-start' || next?.type !== 'flow-collection') &&
                    token.source.includes('\t')) {
                    tab = token;
                }
                hasSpace = true;
                break;
            case 'comment': {
                if (!hasSpace)
                    onError(token, 'MISSING_CHAR', 'Comments must be separated from other tokens by white space characters');
                const cb = token.source.substring(1) || ' ';
                if (!comment)
                    comment = cb;
                else
                    comment += commentSep + cb;
                commentSep = '';
                atNewline = false;
                break;
            }
            case 'newline':
                if (atNewline) {
                    if (comment)
                        comment += token.source;
                    else if (!found || indicator !== 'seq-item-ind')
                        spaceBefore = true;
                }
                else
                    commentSep += token.source;
                atNewline = true;
                hasNewline = true;
                if (anchor || tag)
                    newlineAfterProp = token;
                hasSpace = true;
                break;
            case 'anchor':
                if (anchor)
                    onError(token, 'MULTIPLE_ANCHORS', 'A node can have at most one anchor');
                if (token.source.endsWith(':'))
                    onError(token.offset + token.source.length - 1, 'BAD_ALIAS', 'Anchor ending in : is ambiguous', true);
                anchor = token;
                start ?? (start = token.offset);
                atNewline = false;
                hasSpace = false;
                reqSpace = true;
                break;
            case 'tag': {
                if (tag)
                    onError(token, 'MULTIPLE_TAGS', 'A node can have at most one tag');
                tag = token;
                start ?? (start = token.offset);
                atNewline = false;
                hasSpace = false;
                reqSpace = true;
                break;
            }
            case indicator:
                // Could here handle preceding comments differently
                if (anchor || tag)
                    onError(token, 'BAD_PROP_ORDER', `Anchors and tags must be after the ${token.source} indicator`);
                if (found)
                    onError(token, 'UNEXPECTED_TOKEN', `Unexpected ${token.source} in ${flow ?? 'collection'}`);
                found = token;
                atNewline =
                    indicator === 'seq-item-ind' || indicator === 'explicit-key-ind';
                hasSpace = false;
                break;
            case 'comma':
                if (flow) {
                    if (comma)
                        onError(token, 'UNEXPECTED_TOKEN', `Unexpected , in ${flow}`);
                    comma = token;
                    atNewline = false;
                    hasSpace = false;
                    break;
                }
            // else fallthrough
            default:
                onError(token, 'UNEXPECTED_TOKEN', `Unexpected ${token.type} token`);
                atNewline = false;
                hasSpace = false;
        }
    }
    const last = tokens[tokens.length - 1];
    const end = last ? last.offset + last.source.length : offset;
    if (reqSpace &&
        next &&
        next.type !== 'space' &&
        next.type !== 'newline' &&
        next.type !== 'comma' &&
        (next.type !== 'scalar' || next.source !== '')) {
        onError(next.offset, 'MISSING_CHAR', 'Tags and anchors must be separated from the next token by white space');
    }
    if (tab &&
        ((atNewline && tab.indent <= parentIndent) ||
            next?.type === 'block-map' ||
            next?.type === 'block-seq'))
        onError(tab, 'TAB_AS_INDENT', 'Tabs are not allowed as indentation');
    return {
        comma,
        found,
        spaceBefore,
        comment,
        hasNewline,
        anchor,
        tag,
        newlineAfterProp,
        end,
        start: start ?? end
    };
}

exports.resolveProps = resolveProps;


/***/ }),

/***/ 9499:
/***/ ((__unused_webpack_module, exports) => {



function containsNewline(key) {
    if (!key)
        return null;
    switch (key.type) {
        case 'alias':
        case 'scalar':
        case 'double-quoted-scalar':
        case 'single-quoted-scalar':
            if (key.source.includes('\n'))
                return true;
            if (key.end)
                for (const st of key.end)
                    if (st.type === 'newline')
                        return true;
            return false;
        case 'flow-collection':
            for (const it of key.items) {
                for (const st of it.start)
                    if (st.type === 'newline')
                        return true;
                if (it.sep)
                    for (const st of it.sep)
                        if (st.type === 'newline')
                            return true;
                if (containsNewline(it.key) || containsNewline(it.value))
                    return true;
            }
            return false;
        default:
            return true;
    }
}

exports.containsNewline = containsNewline;


/***/ }),

/***/ 2599:
/***/ ((__unused_webpack_module, exports) => {



function emptyScalarPosition(offset, before, pos) {
    if (before) {
        pos ?? (pos = before.length);
        for (let i = pos - 1; i >= 0; --i) {
            let st = before[i];
            switch (st.type) {
                case 'space':
                case 'comment':
                case 'newline':
                    offset -= st.source.length;
                    continue;
            }
            // Technically, an empty scalar is immediately after the last non-empty
            // node, but it's more useful to place it after any whitespace.
            st = before[++i];
            while (st?.type === 'space') {
                offset += st.source.length;
                st = before[++i];
            }
            break;
        }
    }
    return offset;
}

exports.emptyScalarPosition = emptyScalarPosition;


/***/ }),

/***/ 4051:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var utilContainsNewline = __nccwpck_require__(9499);

function flowIndentCheck(indent, fc, onError) {
    if (fc?.type === 'flow-collection') {
        const end = fc.end[0];
        if (end.indent === indent &&
            (end.source === ']' || end.source === '}') &&
            utilContainsNewline.containsNewline(fc)) {
            const msg = 'Flow end indicator should be more indented than parent';
            onError(end, 'BAD_INDENT', msg, true);
        }
    }
}

exports.flowIndentCheck = flowIndentCheck;


/***/ }),

/***/ 1187:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var identity = __nccwpck_require__(1127);

function mapIncludes(ctx, items, search) {
    const { uniqueKeys } = ctx.options;
    if (uniqueKeys === false)
        return false;
    const isEqual = typeof uniqueKeys === 'function'
        ? uniqueKeys
        : (a, b) => a === b || (identity.isScalar(a) && identity.isScalar(b) && a.value === b.value);
    return items.some(pair => isEqual(pair.key, search));
}

exports.mapIncludes = mapIncludes;


/***/ }),

/***/ 3021:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var Alias = __nccwpck_require__(4065);
var Collection = __nccwpck_require__(101);
var identity = __nccwpck_require__(1127);
var Pair = __nccwpck_require__(7165);
var toJS = __nccwpck_require__(4043);
var Schema = __nccwpck_require__(5840);
var stringifyDocument = __nccwpck_require__(6829);
var anchors = __nccwpck_require__(1596);
var applyReviver = __nccwpck_require__(3661);
var createNode = __nccwpck_require__(2404);
var directives = __nccwpck_require__(1342);

class Document {
    constructor(value, replacer, options) {
        /** A comment before this Document */
        this.commentBefore = null;
        /** A comment immediately after this Document */
        this.comment = null;
        /** Errors encountered during parsing. */
        this.errors = [];
        /** Warnings encountered during parsing. */
        this.warnings = [];
        Object.defineProperty(this, identity.NODE_TYPE, { value: identity.DOC });
        let _replacer = null;
        if (typeof replacer === 'function' || Array.isArray(replacer)) {
            _replacer = replacer;
        }
        else if (options === undefined && replacer) {
            options = replacer;
            replacer = undefined;
        }
        const opt = Object.assign({
            intAsBigInt: false,
            keepSourceTokens: false,
            logLevel: 'warn',
            prettyErrors: true,
            strict: true,
            stringKeys: false,
            uniqueKeys: true,
            version: '1.2'
        }, options);
        this.options = opt;
        let { version } = opt;
        if (options?._directives) {
            this.directives = options._directives.atDocument();
            if (this.directives.yaml.explicit)
                version = this.directives.yaml.version;
        }
        else
            this.directives = new directives.Directives({ version });
        this.setSchema(version, options);
        // @ts-expect-error We can't really know that this matches Contents.
        this.contents =
            value === undefined ? null : this.createNode(value, _replacer, options);
    }
    /**
     * Create a deep copy of this Document and its contents.
     *
     * Custom Node values that inherit from `Object` still refer to their original instances.
     */
    clone() {
        const copy = Object.create(Document.prototype, {
            [identity.NODE_TYPE]: { value: identity.DOC }
        });
        copy.commentBefore = this.commentBefore;
        copy.comment = this.comment;
        copy.errors = this.errors.slice();
        copy.warnings = this.warnings.slice();
        copy.options = Object.assign({}, this.options);
        if (this.directives)
            copy.directives = this.directives.clone();
        copy.schema = this.schema.clone();
        // @ts-expect-error We can't really know that this matches Contents.
        copy.contents = identity.isNode(this.contents)
            ? this.contents.clone(copy.schema)
            : this.contents;
        if (this.range)
            copy.range = this.range.slice();
        return copy;
    }
    /** Adds a value to the document. */
    add(value) {
        if (assertCollection(this.contents))
            this.contents.add(value);
    }
    /** Adds a value to the document. */
    addIn(path, value) {
        if (assertCollection(this.contents))
            this.contents.addIn(path, value);
    }
    /**
     * Create a new `Alias` node, ensuring that the target `node` has the required anchor.
     *
     * If `node` already has an anchor, `name` is ignored.
     * Otherwise, the `node.anchor` value will be set to `name`,
     * or if an anchor with that name is already present in the document,
     * `name` will be used as a prefix for a new unique anchor.
     * If `name` is undefined, the generated anchor will use 'a' as a prefix.
     */
    createAlias(node, name) {
        if (!node.anchor) {
            const prev = anchors.anchorNames(this);
            node.anchor =
                // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
                !name || prev.has(name) ? anchors.findNewAnchor(name || 'a', prev) : name;
        }
        return new Alias.Alias(node.anchor);
    }
    createNode(value, replacer, options) {
        let _replacer = undefined;
        if (typeof replacer === 'function') {
            value = replacer.call({ '': value }, '', value);
            _replacer = replacer;
        }
        else if (Array.isArray(replacer)) {
            const keyToStr = (v) => typeof v === 'number' || v instanceof String || v instanceof Number;
            const asStr = replacer.filter(keyToStr).map(String);
            if (asStr.length > 0)
                replacer = replacer.concat(asStr);
            _replacer = replacer;
        }
        else if (options === undefined && replacer) {
            options = replacer;
            replacer = undefined;
        }
        const { aliasDuplicateObjects, anchorPrefix, flow, keepUndefined, onTagObj, tag } = options ?? {};
        const { onAnchor, setAnchors, sourceObjects } = anchors.createNodeAnchors(this, 
        // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
        anchorPrefix || 'a');
        const ctx = {
            aliasDuplicateObjects: aliasDuplicateObjects ?? true,
            keepUndefined: keepUndefined ?? false,
            onAnchor,
            onTagObj,
            replacer: _replacer,
            schema: this.schema,
            sourceObjects
        };
        const node = createNode.createNode(value, tag, ctx);
        if (flow && identity.isCollection(node))
            node.flow = true;
        setAnchors();
        return node;
    }
    /**
     * Convert a key and a value into a `Pair` using the current schema,
     * recursively wrapping all values as `Scalar` or `Collection` nodes.
     */
    createPair(key, value, options = {}) {
        const k = this.createNode(key, null, options);
        const v = this.createNode(value, null, options);
        return new Pair.Pair(k, v);
    }
    /**
     * Removes a value from the document.
     * @returns `true` if the item was found and removed.
     */
    delete(key) {
        return assertCollection(this.contents) ? this.contents.delete(key) : false;
    }
    /**
     * Removes a value from the document.
     * @returns `true` if the item was found and removed.
     */
    deleteIn(path) {
        if (Collection.isEmptyPath(path)) {
            if (this.contents == null)
                return false;
            // @ts-expect-error Presumed impossible if Strict extends false
            this.contents = null;
            return true;
        }
        return assertCollection(this.contents)
            ? this.contents.deleteIn(path)
            : false;
    }
    /**
     * Returns item at `key`, or `undefined` if not found. By default unwraps
     * scalar values from their surrounding node; to disable set `keepScalar` to
     * `true` (collections are always returned intact).
     */
    get(key, keepScalar) {
        return identity.isCollection(this.contents)
            ? this.contents.get(key, keepScalar)
            : undefined;
    }
    /**
     * Returns item at `path`, or `undefined` if not found. By default unwraps
     * scalar values from their surrounding node; to disable set `keepScalar` to
     * `true` (collections are always returned intact).
     */
    getIn(path, keepScalar) {
        if (Collection.isEmptyPath(path))
            return !keepScalar && identity.isScalar(this.contents)
                ? this.contents.value
                : this.contents;
        return identity.isCollection(this.contents)
            ? this.contents.getIn(path, keepScalar)
            : undefined;
    }
    /**
     * Checks if the document includes a value with the key `key`.
     */
    has(key) {
        return identity.isCollection(this.contents) ? this.contents.has(key) : false;
    }
    /**
     * Checks if the document includes a value at `path`.
     */
    hasIn(path) {
        if (Collection.isEmptyPath(path))
            return this.contents !== undefined;
        return identity.isCollection(this.contents) ? this.contents.hasIn(path) : false;
    }
    /**
     * Sets a value in this document. For `!!set`, `value` needs to be a
     * boolean to add/remove the item from the set.
     */
    set(key, value) {
        if (this.contents == null) {
            // @ts-expect-error We can't really know that this matches Contents.
            this.contents = Collection.collectionFromPath(this.schema, [key], value);
        }
        else if (assertCollection(this.contents)) {
            this.contents.set(key, value);
        }
    }
    /**
     * Sets a value in this document. For `!!set`, `value` needs to be a
     * boolean to add/remove the item from the set.
     */
    setIn(path, value) {
        if (Collection.isEmptyPath(path)) {
            // @ts-expect-error We can't really know that this matches Contents.
            this.contents = value;
        }
        else if (this.contents == null) {
            // @ts-expect-error We can't really know that this matches Contents.
            this.contents = Collection.collectionFromPath(this.schema, Array.from(path), value);
        }
        else if (assertCollection(this.contents)) {
            this.contents.setIn(path, value);
        }
    }
    /**
     * Change the YAML version and schema used by the document.
     * A `null` version disables support for directives, explicit tags, anchors, and aliases.
     * It also requires the `schema` option to be given as a `Schema` instance value.
     *
     * Overrides all previously set schema options.
     */
    setSchema(version, options = {}) {
        if (typeof version === 'number')
            version = String(version);
        let opt;
        switch (version) {
            case '1.1':
                if (this.directives)
                    this.directives.yaml.version = '1.1';
                else
                    this.directives = new directives.Directives({ version: '1.1' });
                opt = { resolveKnownTags: false, schema: 'yaml-1.1' };
                break;
            case '1.2':
            case 'next':
                if (this.directives)
                    this.directives.yaml.version = version;
                else
                    this.directives = new directives.Directives({ version });
                opt = { resolveKnownTags: true, schema: 'core' };
                break;
            case null:
                if (this.directives)
                    delete this.directives;
                opt = null;
                break;
            default: {
                const sv = JSON.stringify(version);
                throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${sv}`);
            }
        }
        // Not using `instanceof Schema` to allow for duck typing
        if (options.schema instanceof Object)
            this.schema = options.schema;
        else if (opt)
            this.schema = new Schema.Schema(Object.assign(opt, options));
        else
            throw new Error(`With a null YAML version, the { schema: Schema } option is required`);
    }
    // json & jsonArg are only used from toJSON()
    toJS({ json, jsonArg, mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
        const ctx = {
            anchors: new Map(),
            doc: this,
            keep: !json,
            mapAsMap: mapAsMap === true,
            mapKeyWarned: false,
            maxAliasCount: typeof maxAliasCount === 'number' ? maxAliasCount : 100
        };
        const res = toJS.toJS(this.contents, jsonArg ?? '', ctx);
        if (typeof onAnchor === 'function')
            for (const { count, res } of ctx.anchors.values())
                onAnchor(res, count);
        return typeof reviver === 'function'
            ? applyReviver.applyReviver(reviver, { '': res }, '', res)
            : res;
    }
    /**
     * A JSON representation of the document `contents`.
     *
     * @param jsonArg Used by `JSON.stringify` to indicate the array index or
     *   property name.
     */
    toJSON(jsonArg, onAnchor) {
        return this.toJS({ json: true, jsonArg, mapAsMap: false, onAnchor });
    }
    /** A YAML representation of the document. */
    toString(options = {}) {
        if (this.errors.length > 0)
            throw new Error('Document with errors cannot be stringified');
        if ('indent' in options &&
            (!Number.isInteger(options.indent) || Number(options.indent) <= 0)) {
            const s = JSON.stringify(options.indent);
            throw new Error(`"indent" option must be a positive integer, not ${s}`);
        }
        return stringifyDocument.stringifyDocument(this, options);
    }
}
function assertCollection(contents) {
    if (identity.isCollection(contents))
        return true;
    throw new Error('Expected a YAML collection as document contents');
}

exports.Document = Document;


/***/ }),

/***/ 1596:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var identity = __nccwpck_require__(1127);
var visit = __nccwpck_require__(204);

/**
 * Verify that the input string is a valid anchor.
 *
 * Will throw on errors.
 */
function anchorIsValid(anchor) {
    if (/[\x00-\x19\s,[\]{}]/.test(anchor)) {
        const sa = JSON.stringify(anchor);
        const msg = `Anchor must not contain whitespace or control characters: ${sa}`;
        throw new Error(msg);
    }
    return true;
}
function anchorNames(root) {
    const anchors = new Set();
    visit.visit(root, {
        Value(_key, node) {
            if (node.anchor)
                anchors.add(node.anchor);
        }
    });
    return anchors;
}
/** Find a new anchor name with the given `prefix` and a one-indexed suffix. */
function findNewAnchor(prefix, exclude) {
    for (let i = 1; true; ++i) {
        const name = `${prefix}${i}`;
        if (!exclude.has(name))
            return name;
    }
}
function createNodeAnchors(doc, prefix) {
    const aliasObjects = [];
    const sourceObjects = new Map();
    let prevAnchors = null;
    return {
        onAnchor: (source) => {
            aliasObjects.push(source);
            prevAnchors ?? (prevAnchors = anchorNames(doc));
            const anchor = findNewAnchor(prefix, prevAnchors);
            prevAnchors.add(anchor);
            return anchor;
        },
        /**
         * With circular references, the source node is only resolved after all
         * of its child nodes are. This is why anchors are set only after all of
         * the nodes have been created.
         */
        setAnchors: () => {
            for (const source of aliasObjects) {
                const ref = sourceObjects.get(source);
                if (typeof ref === 'object' &&
                    ref.anchor &&
                    (identity.isScalar(ref.node) || identity.isCollection(ref.node))) {
                    ref.node.anchor = ref.anchor;
                }
                else {
                    const error = new Error('Failed to resolve repeated object (this should not happen)');
                    error.source = source;
                    throw error;
                }
            }
        },
        sourceObjects
    };
}

exports.anchorIsValid = anchorIsValid;
exports.anchorNames = anchorNames;
exports.createNodeAnchors = createNodeAnchors;
exports.findNewAnchor = findNewAnchor;


/***/ }),

/***/ 3661:
/***/ ((__unused_webpack_module, exports) => {



/**
 * Applies the JSON.parse reviver algorithm as defined in the ECMA-262 spec,
 * in section 24.5.1.1 "Runtime Semantics: InternalizeJSONProperty" of the
 * 2021 edition: https://tc39.es/ecma262/#sec-json.parse
 *
 * Includes extensions for handling Map and Set objects.
 */
function applyReviver(reviver, obj, key, val) {
    if (val && typeof val === 'object') {
        if (Array.isArray(val)) {
            for (let i = 0, len = val.length; i < len; ++i) {
                const v0 = val[i];
                const v1 = applyReviver(reviver, val, String(i), v0);
                // eslint-disable-next-line @typescript-eslint/no-array-delete
                if (v1 === undefined)
                    delete val[i];
                else if (v1 !== v0)
                    val[i] = v1;
            }
        }
        else if (val instanceof Map) {
            for (const k of Array.from(val.keys())) {
                const v0 = val.get(k);
                const v1 = applyReviver(reviver, val, k, v0);
                if (v1 === undefined)
                    val.delete(k);
                else if (v1 !== v0)
                    val.set(k, v1);
            }
        }
        else if (val instanceof Set) {
            for (const v0 of Array.from(val)) {
                const v1 = applyReviver(reviver, val, v0, v0);
                if (v1 === undefined)
                    val.delete(v0);
                else if (v1 !== v0) {
                    val.delete(v0);
                    val.add(v1);
                }
            }
        }
        else {
            for (const [k, v0] of Object.entries(val)) {
                const v1 = applyReviver(reviver, val, k, v0);
                if (v1 === undefined)
                    delete val[k];
                else if (v1 !== v0)
                    val[k] = v1;
            }
        }
    }
    return reviver.call(obj, key, val);
}

exports.applyReviver = applyReviver;


/***/ }),

/***/ 2404:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var Alias = __nccwpck_require__(4065);
var identity = __nccwpck_require__(1127);
var Scalar = __nccwpck_require__(3301);

const defaultTagPrefix = 'tag:yaml.org,2002:';
function findTagObject(value, tagName, tags) {
    if (tagName) {
        const match = tags.filter(t => t.tag === tagName);
        const tagObj = match.find(t => !t.format) ?? match[0];
        if (!tagObj)
            throw new Error(`Tag ${tagName} not found`);
        return tagObj;
    }
    return tags.find(t => t.identify?.(value) && !t.format);
}
function createNode(value, tagName, ctx) {
    if (identity.isDocument(value))
        value = value.contents;
    if (identity.isNode(value))
        return value;
    if (identity.isPair(value)) {
        const map = ctx.schema[identity.MAP].createNode?.(ctx.schema, null, ctx);
        map.items.push(value);
        return map;
    }
    if (value instanceof String ||
        value instanceof Number ||
        value instanceof Boolean ||
        (typeof BigInt !== 'undefined' && value instanceof BigInt) // not supported everywhere
    ) {
        // https://tc39.es/ecma262/#sec-serializejsonproperty
        value = value.valueOf();
    }
    const { aliasDuplicateObjects, onAnchor, onTagObj, schema, sourceObjects } = ctx;
    // Detect duplicate references to the same object & use Alias nodes for all
    // after first. The `ref` wrapper allows for circular references to resolve.
    let ref = undefined;
    if (aliasDuplicateObjects && value && typeof value === 'object') {
        ref = sourceObjects.get(value);
        if (ref) {
            ref.anchor ?? (ref.anchor = onAnchor(value));
            return new Alias.Alias(ref.anchor);
        }
        else {
            ref = { anchor: null, node: null };
            sourceObjects.set(value, ref);
        }
    }
    if (tagName?.startsWith('!!'))
        tagName = defaultTagPrefix + tagName.slice(2);
    let tagObj = findTagObject(value, tagName, schema.tags);
    if (!tagObj) {
        if (value && typeof value.toJSON === 'function') {
            // eslint-disable-next-line @typescript-eslint/no-unsafe-call
            value = value.toJSON();
        }
        if (!value || typeof value !== 'object') {
            const node = new Scalar.Scalar(value);
            if (ref)
                ref.node = node;
            return node;
        }
        tagObj =
            value instanceof Map
                ? schema[identity.MAP]
                : Symbol.iterator in Object(value)
                    ? schema[identity.SEQ]
                    : schema[identity.MAP];
    }
    if (onTagObj) {
        onTagObj(tagObj);
        delete ctx.onTagObj;
    }
    const node = tagObj?.createNode
        ? tagObj.createNode(ctx.schema, value, ctx)
        : typeof tagObj?.nodeClass?.from === 'function'
            ? tagObj.nodeClass.from(ctx.schema, value, ctx)
            : new Scalar.Scalar(value);
    if (tagName)
        node.tag = tagName;
    else if (!tagObj.default)
        node.tag = tagObj.tag;
    if (ref)
        ref.node = node;
    return node;
}

exports.createNode = createNode;


/***/ }),

/***/ 1342:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var identity = __nccwpck_require__(1127);
var visit = __nccwpck_require__(204);

const escapeChars = {
    '!': '%21',
    ',': '%2C',
    '[': '%5B',
    ']': '%5D',
    '{': '%7B',
    '}': '%7D'
};
const escapeTagName = (tn) => tn.replace(/[!,[\]{}]/g, ch => escapeChars[ch]);
class Directives {
    constructor(yaml, tags) {
        /**
         * The directives-end/doc-start marker `---`. If `null`, a marker may still be
         * included in the document's stringified representation.
         */
        this.docStart = null;
        /** The doc-end marker `...`.  */
        this.docEnd = false;
        this.yaml = Object.assign({}, Directives.defaultYaml, yaml);
        this.tags = Object.assign({}, Directives.defaultTags, tags);
    }
    clone() {
        const copy = new Directives(this.yaml, this.tags);
        copy.docStart = this.docStart;
        return copy;
    }
    /**
     * During parsing, get a Directives instance for the current document and
     * update the stream state according to the current version's spec.
     */
    atDocument() {
        const res = new Directives(this.yaml, this.tags);
        switch (this.yaml.version) {
            case '1.1':
                this.atNextDocument = true;
                break;
            case '1.2':
                this.atNextDocument = false;
                this.yaml = {
                    explicit: Directives.defaultYaml.explicit,
                    version: '1.2'
                };
                this.tags = Object.assign({}, Directives.defaultTags);
                break;
        }
        return res;
    }
    /**
     * @param onError - May be called even if the action was successful
     * @returns `true` on success
     */
    add(line, onError) {
        if (this.atNextDocument) {
            this.yaml = { explicit: Directives.defaultYaml.explicit, version: '1.1' };
            this.tags = Object.assign({}, Directives.defaultTags);
            this.atNextDocument = false;
        }
        const parts = line.trim().split(/[ \t]+/);
        const name = parts.shift();
        switch (name) {
            case '%TAG': {
                if (parts.length !== 2) {
                    onError(0, '%TAG directive should contain exactly two parts');
                    if (parts.length < 2)
                        return false;
                }
                const [handle, prefix] = parts;
                this.tags[handle] = prefix;
                return true;
            }
            case '%YAML': {
                this.yaml.explicit = true;
                if (parts.length !== 1) {
                    onError(0, '%YAML directive should contain exactly one part');
                    return false;
                }
                const [version] = parts;
                if (version === '1.1' || version === '1.2') {
                    this.yaml.version = version;
                    return true;
                }
                else {
                    const isValid = /^\d+\.\d+$/.test(version);
                    onError(6, `Unsupported YAML version ${version}`, isValid);
                    return false;
                }
            }
            default:
                onError(0, `Unknown directive ${name}`, true);
                return false;
        }
    }
    /**
     * Resolves a tag, matching handles to those defined in %TAG directives.
     *
     * @returns Resolved tag, which may also be the non-specific tag `'!'` or a
     *   `'!local'` tag, or `null` if unresolvable.
     */
    tagName(source, onError) {
        if (source === '!')
            return '!'; // non-specific tag
        if (source[0] !== '!') {
            onError(`Not a valid tag: ${source}`);
            return null;
        }
        if (source[1] === '<') {
            const verbatim = source.slice(2, -1);
            if (verbatim === '!' || verbatim === '!!') {
                onError(`Verbatim tags aren't resolved, so ${source} is invalid.`);
                return null;
            }
            if (source[source.length - 1] !== '>')
                onError('Verbatim tags must end with a >');
            return verbatim;
        }
        const [, handle, suffix] = source.match(/^(.*!)([^!]*)$/s);
        if (!suffix)
            onError(`The ${source} tag has no suffix`);
        const prefix = this.tags[handle];
        if (prefix) {
            try {
                return prefix + decodeURIComponent(suffix);
            }
            catch (error) {
                onError(String(error));
                return null;
            }
        }
        if (handle === '!')
            return source; // local tag
        onError(`Could not resolve tag: ${source}`);
        return null;
    }
    /**
     * Given a fully resolved tag, returns its printable string form,
     * taking into account current tag prefixes and defaults.
     */
    tagString(tag) {
        for (const [handle, prefix] of Object.entries(this.tags)) {
            if (tag.startsWith(prefix))
                return handle + escapeTagName(tag.substring(prefix.length));
        }
        return tag[0] === '!' ? tag : `!<${tag}>`;
    }
    toString(doc) {
        const lines = this.yaml.explicit
            ? [`%YAML ${this.yaml.version || '1.2'}`]
            : [];
        const tagEntries = Object.entries(this.tags);
        let tagNames;
        if (doc && tagEntries.length > 0 && identity.isNode(doc.contents)) {
            const tags = {};
            visit.visit(doc.contents, (_key, node) => {
                if (identity.isNode(node) && node.tag)
                    tags[node.tag] = true;
            });
            tagNames = Object.keys(tags);
        }
        else
            tagNames = [];
        for (const [handle, prefix] of tagEntries) {
            if (handle === '!!' && prefix === 'tag:yaml.org,2002:')
                continue;
            if (!doc || tagNames.some(tn => tn.startsWith(prefix)))
                lines.push(`%TAG ${handle} ${prefix}`);
        }
        return lines.join('\n');
    }
}
Directives.defaultYaml = { explicit: false, version: '1.2' };
Directives.defaultTags = { '!!': 'tag:yaml.org,2002:' };

exports.Directives = Directives;


/***/ }),

/***/ 1464:
/***/ ((__unused_webpack_module, exports) => {



class YAMLError extends Error {
    constructor(name, pos, code, message) {
        super();
        this.name = name;
        this.code = code;
        this.message = message;
        this.pos = pos;
    }
}
class YAMLParseError extends YAMLError {
    constructor(pos, code, message) {
        super('YAMLParseError', pos, code, message);
    }
}
class YAMLWarning extends YAMLError {
    constructor(pos, code, message) {
        super('YAMLWarning', pos, code, message);
    }
}
const prettifyError = (src, lc) => (error) => {
    if (error.pos[0] === -1)
        return;
    error.linePos = error.pos.map(pos => lc.linePos(pos));
    const { line, col } = error.linePos[0];
    error.message += ` at line ${line}, column ${col}`;
    let ci = col - 1;
    let lineStr = src
        .substring(lc.lineStarts[line - 1], lc.lineStarts[line])
        .replace(/[\n\r]+$/, '');
    // Trim to max 80 chars, keeping col position near the middle
    if (ci >= 60 && lineStr.length > 80) {
        const trimStart = Math.min(ci - 39, lineStr.length - 79);
        lineStr = '…' + lineStr.substring(trimStart);
        ci -= trimStart - 1;
    }
    if (lineStr.length > 80)
        lineStr = lineStr.substring(0, 79) + '…';
    // Include previous line in context if pointing at line start
    if (line > 1 && /^ *$/.test(lineStr.substring(0, ci))) {
        // Regexp won't match if start is trimmed
        let prev = src.substring(lc.lineStarts[line - 2], lc.lineStarts[line - 1]);
        if (prev.length > 80)
            prev = prev.substring(0, 79) + '…\n';
        lineStr = prev + lineStr;
    }
    if (/[^ ]/.test(lineStr)) {
        let count = 1;
        const end = error.linePos[1];
        if (end?.line === line && end.col > col) {
            count = Math.max(1, Math.min(end.col - col, 80 - ci));
        }
        const pointer = ' '.repeat(ci) + '^'.repeat(count);
        error.message += `:\n\n${lineStr}\n${pointer}\n`;
    }
};

exports.YAMLError = YAMLError;
exports.YAMLParseError = YAMLParseError;
exports.YAMLWarning = YAMLWarning;
exports.prettifyError = prettifyError;


/***/ }),

/***/ 8815:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

var __webpack_unused_export__;


var composer = __nccwpck_require__(9984);
var Document = __nccwpck_require__(3021);
var Schema = __nccwpck_require__(5840);
var errors = __nccwpck_require__(1464);
var Alias = __nccwpck_require__(4065);
var identity = __nccwpck_require__(1127);
var Pair = __nccwpck_require__(7165);
var Scalar = __nccwpck_require__(3301);
var YAMLMap = __nccwpck_require__(4454);
var YAMLSeq = __nccwpck_require__(2223);
var cst = __nccwpck_require__(3461);
var lexer = __nccwpck_require__(361);
var lineCounter = __nccwpck_require__(6628);
var parser = __nccwpck_require__(3456);
var publicApi = __nccwpck_require__(4047);
var visit = __nccwpck_require__(204);



__webpack_unused_export__ = composer.Composer;
__webpack_unused_export__ = Document.Document;
__webpack_unused_export__ = Schema.Schema;
__webpack_unused_export__ = errors.YAMLError;
__webpack_unused_export__ = errors.YAMLParseError;
__webpack_unused_export__ = errors.YAMLWarning;
__webpack_unused_export__ = Alias.Alias;
__webpack_unused_export__ = identity.isAlias;
__webpack_unused_export__ = identity.isCollection;
__webpack_unused_export__ = identity.isDocument;
__webpack_unused_export__ = identity.isMap;
__webpack_unused_export__ = identity.isNode;
__webpack_unused_export__ = identity.isPair;
__webpack_unused_export__ = identity.isScalar;
__webpack_unused_export__ = identity.isSeq;
__webpack_unused_export__ = Pair.Pair;
__webpack_unused_export__ = Scalar.Scalar;
__webpack_unused_export__ = YAMLMap.YAMLMap;
__webpack_unused_export__ = YAMLSeq.YAMLSeq;
__webpack_unused_export__ = cst;
__webpack_unused_export__ = lexer.Lexer;
__webpack_unused_export__ = lineCounter.LineCounter;
__webpack_unused_export__ = parser.Parser;
exports.qg = publicApi.parse;
__webpack_unused_export__ = publicApi.parseAllDocuments;
__webpack_unused_export__ = publicApi.parseDocument;
__webpack_unused_export__ = publicApi.stringify;
__webpack_unused_export__ = visit.visit;
__webpack_unused_export__ = visit.visitAsync;


/***/ }),

/***/ 7249:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var node_process = __nccwpck_require__(932);

function debug(logLevel, ...messages) {
    if (logLevel === 'debug')
        console.log(...messages);
}
function warn(logLevel, warning) {
    if (logLevel === 'debug' || logLevel === 'warn') {
        if (typeof node_process.emitWarning === 'function')
            node_process.emitWarning(warning);
        else
            console.warn(warning);
    }
}

exports.debug = debug;
exports.warn = warn;


/***/ }),

/***/ 4065:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var anchors = __nccwpck_require__(1596);
var visit = __nccwpck_require__(204);
var identity = __nccwpck_require__(1127);
var Node = __nccwpck_require__(6673);
var toJS = __nccwpck_require__(4043);

class Alias extends Node.NodeBase {
    constructor(source) {
        super(identity.ALIAS);
        this.source = source;
        Object.defineProperty(this, 'tag', {
            set() {
                throw new Error('Alias nodes cannot have tags');
            }
        });
    }
    /**
     * Resolve the value of this alias within `doc`, finding the last
     * instance of the `source` anchor before this node.
     */
    resolve(doc, ctx) {
        if (ctx?.maxAliasCount === 0)
            throw new ReferenceError('Alias resolution is disabled');
        let nodes;
        if (ctx?.aliasResolveCache) {
            nodes = ctx.aliasResolveCache;
        }
        else {
            nodes = [];
            visit.visit(doc, {
                Node: (_key, node) => {
                    if (identity.isAlias(node) || identity.hasAnchor(node))
                        nodes.push(node);
                }
            });
            if (ctx)
                ctx.aliasResolveCache = nodes;
        }
        let found = undefined;
        for (const node of nodes) {
            if (node === this)
                break;
            if (node.anchor === this.source)
                found = node;
        }
        if (found && ctx) {
            const { anchors, doc, maxAliasCount } = ctx;
            let data = anchors.get(found);
            if (!data) {
                // Resolve anchors for Node.prototype.toJS()
                toJS.toJS(found, null, ctx);
                data = anchors.get(found);
            }
            /* istanbul ignore if */
            if (data?.res === undefined) {
                const msg = 'This should not happen: Alias anchor was not resolved?';
                throw new ReferenceError(msg);
            }
            if (maxAliasCount >= 0) {
                data.count += 1;
                if (data.aliasCount === 0)
                    data.aliasCount = getAliasCount(doc, found, anchors);
                if (data.count * data.aliasCount > maxAliasCount) {
                    const msg = 'Excessive alias count indicates a resource exhaustion attack';
                    throw new ReferenceError(msg);
                }
            }
        }
        return found;
    }
    toJSON(_arg, ctx) {
        if (!ctx)
            return { source: this.source };
        const source = this.resolve(ctx.doc, ctx);
        if (!source) {
            const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
            throw new ReferenceError(msg);
        }
        return ctx.anchors.get(source).res;
    }
    toString(ctx, _onComment, _onChompKeep) {
        const src = `*${this.source}`;
        if (ctx) {
            anchors.anchorIsValid(this.source);
            if (ctx.options.verifyAliasOrder && !ctx.anchors.has(this.source)) {
                const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
                throw new Error(msg);
            }
            if (ctx.implicitKey)
                return `${src} `;
        }
        return src;
    }
}
function getAliasCount(doc, node, anchors) {
    if (identity.isAlias(node)) {
        const source = node.resolve(doc);
        const anchor = anchors && source && anchors.get(source);
        return anchor ? anchor.count * anchor.aliasCount : 0;
    }
    else if (identity.isCollection(node)) {
        let count = 0;
        for (const item of node.items) {
            const c = getAliasCount(doc, item, anchors);
            if (c > count)
                count = c;
        }
        return count;
    }
    else if (identity.isPair(node)) {
        const kc = getAliasCount(doc, node.key, anchors);
        const vc = getAliasCount(doc, node.value, anchors);
        return Math.max(kc, vc);
    }
    return 1;
}

exports.Alias = Alias;


/***/ }),

/***/ 101:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var createNode = __nccwpck_require__(2404);
var identity = __nccwpck_require__(1127);
var Node = __nccwpck_require__(6673);

function collectionFromPath(schema, path, value) {
    let v = value;
    for (let i = path.length - 1; i >= 0; --i) {
        const k = path[i];
        if (typeof k === 'number' && Number.isInteger(k) && k >= 0) {
            const a = [];
            a[k] = v;
            v = a;
        }
        else {
            v = new Map([[k, v]]);
        }
    }
    return createNode.createNode(v, undefined, {
        aliasDuplicateObjects: false,
        keepUndefined: false,
        onAnchor: () => {
            throw new Error('This should not happen, please report a bug.');
        },
        schema,
        sourceObjects: new Map()
    });
}
// Type guard is intentionally a little wrong so as to be more useful,
// as it does not cover untypable empty non-string iterables (e.g. []).
const isEmptyPath = (path) => path == null ||
    (typeof path === 'object' && !!path[Symbol.iterator]().next().done);
class Collection extends Node.NodeBase {
    constructor(type, schema) {
        super(type);
        Object.defineProperty(this, 'schema', {
            value: schema,
            configurable: true,
            enumerable: false,
            writable: true
        });
    }
    /**
     * Create a copy of this collection.
     *
     * @param schema - If defined, overwrites the original's schema
     */
    clone(schema) {
        const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
        if (schema)
            copy.schema = schema;
        copy.items = copy.items.map(it => identity.isNode(it) || identity.isPair(it) ? it.clone(schema) : it);
        if (this.range)
            copy.range = this.range.slice();
        return copy;
    }
    /**
     * Adds a value to the collection. For `!!map` and `!!omap` the value must
     * be a Pair instance or a `{ key, value }` object, which may not have a key
     * that already exists in the map.
     */
    addIn(path, value) {
        if (isEmptyPath(path))
            this.add(value);
        else {
            const [key, ...rest] = path;
            const node = this.get(key, true);
            if (identity.isCollection(node))
                node.addIn(rest, value);
            else if (node === undefined && this.schema)
                this.set(key, collectionFromPath(this.schema, rest, value));
            else
                throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
        }
    }
    /**
     * Removes a value from the collection.
     * @returns `true` if the item was found and removed.
     */
    deleteIn(path) {
        const [key, ...rest] = path;
        if (rest.length === 0)
            return this.delete(key);
        const node = this.get(key, true);
        if (identity.isCollection(node))
            return node.deleteIn(rest);
        else
            throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
    }
    /**
     * Returns item at `key`, or `undefined` if not found. By default unwraps
     * scalar values from their surrounding node; to disable set `keepScalar` to
     * `true` (collections are always returned intact).
     */
    getIn(path, keepScalar) {
        const [key, ...rest] = path;
        const node = this.get(key, true);
        if (rest.length === 0)
            return !keepScalar && identity.isScalar(node) ? node.value : node;
        else
            return identity.isCollection(node) ? node.getIn(rest, keepScalar) : undefined;
    }
    hasAllNullValues(allowScalar) {
        return this.items.every(node => {
            if (!identity.isPair(node))
                return false;
            const n = node.value;
            return (n == null ||
                (allowScalar &&
                    identity.isScalar(n) &&
                    n.value == null &&
                    !n.commentBefore &&
                    !n.comment &&
                    !n.tag));
        });
    }
    /**
     * Checks if the collection includes a value with the key `key`.
     */
    hasIn(path) {
        const [key, ...rest] = path;
        if (rest.length === 0)
            return this.has(key);
        const node = this.get(key, true);
        return identity.isCollection(node) ? node.hasIn(rest) : false;
    }
    /**
     * Sets a value in this collection. For `!!set`, `value` needs to be a
     * boolean to add/remove the item from the set.
     */
    setIn(path, value) {
        const [key, ...rest] = path;
        if (rest.length === 0) {
            this.set(key, value);
        }
        else {
            const node = this.get(key, true);
            if (identity.isCollection(node))
                node.setIn(rest, value);
            else if (node === undefined && this.schema)
                this.set(key, collectionFromPath(this.schema, rest, value));
            else
                throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
        }
    }
}

exports.Collection = Collection;
exports.collectionFromPath = collectionFromPath;
exports.isEmptyPath = isEmptyPath;


/***/ }),

/***/ 6673:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var applyReviver = __nccwpck_require__(3661);
var identity = __nccwpck_require__(1127);
var toJS = __nccwpck_require__(4043);

class NodeBase {
    constructor(type) {
        Object.defineProperty(this, identity.NODE_TYPE, { value: type });
    }
    /** Create a copy of this node.  */
    clone() {
        const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
        if (this.range)
            copy.range = this.range.slice();
        return copy;
    }
    /** A plain JavaScript representation of this node. */
    toJS(doc, { mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
        if (!identity.isDocument(doc))
            throw new TypeError('A document argument is required');
        const ctx = {
            anchors: new Map(),
            doc,
            keep: true,
            mapAsMap: mapAsMap === true,
            mapKeyWarned: false,
            maxAliasCount: typeof maxAliasCount === 'number' ? maxAliasCount : 100
        };
        const res = toJS.toJS(this, '', ctx);
        if (typeof onAnchor === 'function')
            for (const { count, res } of ctx.anchors.values())
                onAnchor(res, count);
        return typeof reviver === 'function'
            ? applyReviver.applyReviver(reviver, { '': res }, '', res)
            : res;
    }
}

exports.NodeBase = NodeBase;


/***/ }),

/***/ 7165:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var createNode = __nccwpck_require__(2404);
var stringifyPair = __nccwpck_require__(9748);
var addPairToJSMap = __nccwpck_require__(7104);
var identity = __nccwpck_require__(1127);

function createPair(key, value, ctx) {
    const k = createNode.createNode(key, undefined, ctx);
    const v = createNode.createNode(value, undefined, ctx);
    return new Pair(k, v);
}
class Pair {
    constructor(key, value = null) {
        Object.defineProperty(this, identity.NODE_TYPE, { value: identity.PAIR });
        this.key = key;
        this.value = value;
    }
    clone(schema) {
        let { key, value } = this;
        if (identity.isNode(key))
            key = key.clone(schema);
        if (identity.isNode(value))
            value = value.clone(schema);
        return new Pair(key, value);
    }
    toJSON(_, ctx) {
        const pair = ctx?.mapAsMap ? new Map() : {};
        return addPairToJSMap.addPairToJSMap(ctx, pair, this);
    }
    toString(ctx, onComment, onChompKeep) {
        return ctx?.doc
            ? stringifyPair.stringifyPair(this, ctx, onComment, onChompKeep)
            : JSON.stringify(this);
    }
}

exports.Pair = Pair;
exports.createPair = createPair;


/***/ }),

/***/ 3301:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var identity = __nccwpck_require__(1127);
var Node = __nccwpck_require__(6673);
var toJS = __nccwpck_require__(4043);

const isScalarValue = (value) => !value || (typeof value !== 'function' && typeof value !== 'object');
class Scalar extends Node.NodeBase {
    constructor(value) {
        super(identity.SCALAR);
        this.value = value;
    }
    toJSON(arg, ctx) {
        return ctx?.keep ? this.value : toJS.toJS(this.value, arg, ctx);
    }
    toString() {
        return String(this.value);
    }
}
Scalar.BLOCK_FOLDED = 'BLOCK_FOLDED';
Scalar.BLOCK_LITERAL = 'BLOCK_LITERAL';
Scalar.PLAIN = 'PLAIN';
Scalar.QUOTE_DOUBLE = 'QUOTE_DOUBLE';
Scalar.QUOTE_SINGLE = 'QUOTE_SINGLE';

exports.Scalar = Scalar;
exports.isScalarValue = isScalarValue;


/***/ }),

/***/ 4454:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var stringifyCollection = __nccwpck_require__(1212);
var addPairToJSMap = __nccwpck_require__(7104);
var Collection = __nccwpck_require__(101);
var identity = __nccwpck_require__(1127);
var Pair = __nccwpck_require__(7165);
var Scalar = __nccwpck_require__(3301);

function findPair(items, key) {
    const k = identity.isScalar(key) ? key.value : key;
    for (const it of items) {
        if (identity.isPair(it)) {
            if (it.key === key || it.key === k)
                return it;
            if (identity.isScalar(it.key) && it.key.value === k)
                return it;
        }
    }
    return undefined;
}
class YAMLMap extends Collection.Collection {
    static get tagName() {
        return 'tag:yaml.org,2002:map';
    }
    constructor(schema) {
        super(identity.MAP, schema);
        this.items = [];
    }
    /**
     * A generic collection parsing method that can be extended
     * to other node classes that inherit from YAMLMap
     */
    static from(schema, obj, ctx) {
        const { keepUndefined, replacer } = ctx;
        const map = new this(schema);
        const add = (key, value) => {
            if (typeof replacer === 'function')
                value = replacer.call(obj, key, value);
            else if (Array.isArray(replacer) && !replacer.includes(key))
                return;
            if (value !== undefined || keepUndefined)
                map.items.push(Pair.createPair(key, value, ctx));
        };
        if (obj instanceof Map) {
            for (const [key, value] of obj)
                add(key, value);
        }
        else if (obj && typeof obj === 'object') {
            for (const key of Object.keys(obj))
                add(key, obj[key]);
        }
        if (typeof schema.sortMapEntries === 'function') {
            map.items.sort(schema.sortMapEntries);
        }
        return map;
    }
    /**
     * Adds a value to the collection.
     *
     * @param overwrite - If not set `true`, using a key that is already in the
     *   collection will throw. Otherwise, overwrites the previous value.
     */
    add(pair, overwrite) {
        let _pair;
        if (identity.isPair(pair))
            _pair = pair;
        else if (!pair || typeof pair !== 'object' || !('key' in pair)) {
            // In TypeScript, this never happens.
            _pair = new Pair.Pair(pair, pair?.value);
        }
        else
            _pair = new Pair.Pair(pair.key, pair.value);
        const prev = findPair(this.items, _pair.key);
        const sortEntries = this.schema?.sortMapEntries;
        if (prev) {
            if (!overwrite)
                throw new Error(`Key ${_pair.key} already set`);
            // For scalars, keep the old node & its comments and anchors
            if (identity.isScalar(prev.value) && Scalar.isScalarValue(_pair.value))
                prev.value.value = _pair.value;
            else
                prev.value = _pair.value;
        }
        else if (sortEntries) {
            const i = this.items.findIndex(item => sortEntries(_pair, item) < 0);
            if (i === -1)
                this.items.push(_pair);
            else
                this.items.splice(i, 0, _pair);
        }
        else {
            this.items.push(_pair);
        }
    }
    delete(key) {
        const it = findPair(this.items, key);
        if (!it)
            return false;
        const del = this.items.splice(this.items.indexOf(it), 1);
        return del.length > 0;
    }
    get(key, keepScalar) {
        const it = findPair(this.items, key);
        const node = it?.value;
        return (!keepScalar && identity.isScalar(node) ? node.value : node) ?? undefined;
    }
    has(key) {
        return !!findPair(this.items, key);
    }
    set(key, value) {
        this.add(new Pair.Pair(key, value), true);
    }
    /**
     * @param ctx - Conversion context, originally set in Document#toJS()
     * @param {Class} Type - If set, forces the returned collection type
     * @returns Instance of Type, Map, or Object
     */
    toJSON(_, ctx, Type) {
        const map = Type ? new Type() : ctx?.mapAsMap ? new Map() : {};
        if (ctx?.onCreate)
            ctx.onCreate(map);
        for (const item of this.items)
            addPairToJSMap.addPairToJSMap(ctx, map, item);
        return map;
    }
    toString(ctx, onComment, onChompKeep) {
        if (!ctx)
            return JSON.stringify(this);
        for (const item of this.items) {
            if (!identity.isPair(item))
                throw new Error(`Map items must all be pairs; found ${JSON.stringify(item)} instead`);
        }
        if (!ctx.allNullValues && this.hasAllNullValues(false))
            ctx = Object.assign({}, ctx, { allNullValues: true });
        return stringifyCollection.stringifyCollection(this, ctx, {
            blockItemPrefix: '',
            flowChars: { start: '{', end: '}' },
            itemIndent: ctx.indent || '',
            onChompKeep,
            onComment
        });
    }
}

exports.YAMLMap = YAMLMap;
exports.findPair = findPair;


/***/ }),

/***/ 2223:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var createNode = __nccwpck_require__(2404);
var stringifyCollection = __nccwpck_require__(1212);
var Collection = __nccwpck_require__(101);
var identity = __nccwpck_require__(1127);
var Scalar = __nccwpck_require__(3301);
var toJS = __nccwpck_require__(4043);

class YAMLSeq extends Collection.Collection {
    static get tagName() {
        return 'tag:yaml.org,2002:seq';
    }
    constructor(schema) {
        super(identity.SEQ, schema);
        this.items = [];
    }
    add(value) {
        this.items.push(value);
    }
    /**
     * Removes a value from the collection.
     *
     * `key` must contain a representation of an integer for this to succeed.
     * It may be wrapped in a `Scalar`.
     *
     * @returns `true` if the item was found and removed.
     */
    delete(key) {
        const idx = asItemIndex(key);
        if (typeof idx !== 'number')
            return false;
        const del = this.items.splice(idx, 1);
        return del.length > 0;
    }
    get(key, keepScalar) {
        const idx = asItemIndex(key);
        if (typeof idx !== 'number')
            return undefined;
        const it = this.items[idx];
        return !keepScalar && identity.isScalar(it) ? it.value : it;
    }
    /**
     * Checks if the collection includes a value with the key `key`.
     *
     * `key` must contain a representation of an integer for this to succeed.
     * It may be wrapped in a `Scalar`.
     */
    has(key) {
        const idx = asItemIndex(key);
        return typeof idx === 'number' && idx < this.items.length;
    }
    /**
     * Sets a value in this collection. For `!!set`, `value` needs to be a
     * boolean to add/remove the item from the set.
     *
     * If `key` does not contain a representation of an integer, this will throw.
     * It may be wrapped in a `Scalar`.
     */
    set(key, value) {
        const idx = asItemIndex(key);
        if (typeof idx !== 'number')
            throw new Error(`Expected a valid index, not ${key}.`);
        const prev = this.items[idx];
        if (identity.isScalar(prev) && Scalar.isScalarValue(value))
            prev.value = value;
        else
            this.items[idx] = value;
    }
    toJSON(_, ctx) {
        const seq = [];
        if (ctx?.onCreate)
            ctx.onCreate(seq);
        let i = 0;
        for (const item of this.items)
            seq.push(toJS.toJS(item, String(i++), ctx));
        return seq;
    }
    toString(ctx, onComment, onChompKeep) {
        if (!ctx)
            return JSON.stringify(this);
        return stringifyCollection.stringifyCollection(this, ctx, {
            blockItemPrefix: '- ',
            flowChars: { start: '[', end: ']' },
            itemIndent: (ctx.indent || '') + '  ',
            onChompKeep,
            onComment
        });
    }
    static from(schema, obj, ctx) {
        const { replacer } = ctx;
        const seq = new this(schema);
        if (obj && Symbol.iterator in Object(obj)) {
            let i = 0;
            for (let it of obj) {
                if (typeof replacer === 'function') {
                    const key = obj instanceof Set ? it : String(i++);
                    it = replacer.call(obj, key, it);
                }
                seq.items.push(createNode.createNode(it, undefined, ctx));
            }
        }
        return seq;
    }
}
function asItemIndex(key) {
    let idx = identity.isScalar(key) ? key.value : key;
    if (idx && typeof idx === 'string')
        idx = Number(idx);
    return typeof idx === 'number' && Number.isInteger(idx) && idx >= 0
        ? idx
        : null;
}

exports.YAMLSeq = YAMLSeq;


/***/ }),

/***/ 7104:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var log = __nccwpck_require__(7249);
var merge = __nccwpck_require__(452);
var stringify = __nccwpck_require__(2148);
var identity = __nccwpck_require__(1127);
var toJS = __nccwpck_require__(4043);

function addPairToJSMap(ctx, map, { key, value }) {
    if (identity.isNode(key) && key.addToJSMap)
        key.addToJSMap(ctx, map, value);
    // TODO: Should drop this special case for bare << handling
    else if (merge.isMergeKey(ctx, key))
        merge.addMergeToJSMap(ctx, map, value);
    else {
        const jsKey = toJS.toJS(key, '', ctx);
        if (map instanceof Map) {
            map.set(jsKey, toJS.toJS(value, jsKey, ctx));
        }
        else if (map instanceof Set) {
            map.add(jsKey);
        }
        else {
            const stringKey = stringifyKey(key, jsKey, ctx);
            const jsValue = toJS.toJS(value, stringKey, ctx);
            if (stringKey in map)
                Object.defineProperty(map, stringKey, {
                    value: jsValue,
                    writable: true,
                    enumerable: true,
                    configurable: true
                });
            else
                map[stringKey] = jsValue;
        }
    }
    return map;
}
function stringifyKey(key, jsKey, ctx) {
    if (jsKey === null)
        return '';
    // eslint-disable-next-line @typescript-eslint/no-base-to-string
    if (typeof jsKey !== 'object')
        return String(jsKey);
    if (identity.isNode(key) && ctx?.doc) {
        const strCtx = stringify.createStringifyContext(ctx.doc, {});
        strCtx.anchors = new Set();
        for (const node of ctx.anchors.keys())
            strCtx.anchors.add(node.anchor);
        strCtx.inFlow = true;
        strCtx.inStringifyKey = true;
        const strKey = key.toString(strCtx);
        if (!ctx.mapKeyWarned) {
            let jsonStr = JSON.stringify(strKey);
            if (jsonStr.length > 40)
                jsonStr = jsonStr.substring(0, 36) + '..."';
            log.warn(ctx.doc.options.logLevel, `Keys with collection values will be stringified due to JS Object restrictions: ${jsonStr}. Set mapAsMap: true to use object keys.`);
            ctx.mapKeyWarned = true;
        }
        return strKey;
    }
    return JSON.stringify(jsKey);
}

exports.addPairToJSMap = addPairToJSMap;


/***/ }),

/***/ 1127:
/***/ ((__unused_webpack_module, exports) => {



const ALIAS = Symbol.for('yaml.alias');
const DOC = Symbol.for('yaml.document');
const MAP = Symbol.for('yaml.map');
const PAIR = Symbol.for('yaml.pair');
const SCALAR = Symbol.for('yaml.scalar');
const SEQ = Symbol.for('yaml.seq');
const NODE_TYPE = Symbol.for('yaml.node.type');
const isAlias = (node) => !!node && typeof node === 'object' && node[NODE_TYPE] === ALIAS;
const isDocument = (node) => !!node && typeof node === 'object' && node[NODE_TYPE] === DOC;
const isMap = (node) => !!node && typeof node === 'object' && node[NODE_TYPE] === MAP;
const isPair = (node) => !!node && typeof node === 'object' && node[NODE_TYPE] === PAIR;
const isScalar = (node) => !!node && typeof node === 'object' && node[NODE_TYPE] === SCALAR;
const isSeq = (node) => !!node && typeof node === 'object' && node[NODE_TYPE] === SEQ;
function isCollection(node) {
    if (node && typeof node === 'object')
        switch (node[NODE_TYPE]) {
            case MAP:
            case SEQ:
                return true;
        }
    return false;
}
function isNode(node) {
    if (node && typeof node === 'object')
        switch (node[NODE_TYPE]) {
            case ALIAS:
            case MAP:
            case SCALAR:
            case SEQ:
                return true;
        }
    return false;
}
const hasAnchor = (node) => (isScalar(node) || isCollection(node)) && !!node.anchor;

exports.ALIAS = ALIAS;
exports.DOC = DOC;
exports.MAP = MAP;
exports.NODE_TYPE = NODE_TYPE;
exports.PAIR = PAIR;
exports.SCALAR = SCALAR;
exports.SEQ = SEQ;
exports.hasAnchor = hasAnchor;
exports.isAlias = isAlias;
exports.isCollection = isCollection;
exports.isDocument = isDocument;
exports.isMap = isMap;
exports.isNode = isNode;
exports.isPair = isPair;
exports.isScalar = isScalar;
exports.isSeq = isSeq;


/***/ }),

/***/ 4043:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var identity = __nccwpck_require__(1127);

/**
 * Recursively convert any node or its contents to native JavaScript
 *
 * @param value - The input value
 * @param arg - If `value` defines a `toJSON()` method, use this
 *   as its first argument
 * @param ctx - Conversion context, originally set in Document#toJS(). If
 *   `{ keep: true }` is not set, output should be suitable for JSON
 *   stringification.
 */
function toJS(value, arg, ctx) {
    // eslint-disable-next-line @typescript-eslint/no-unsafe-return
    if (Array.isArray(value))
        return value.map((v, i) => toJS(v, String(i), ctx));
    if (value && typeof value.toJSON === 'function') {
        // eslint-disable-next-line @typescript-eslint/no-unsafe-call
        if (!ctx || !identity.hasAnchor(value))
            return value.toJSON(arg, ctx);
        const data = { aliasCount: 0, count: 1, res: undefined };
        ctx.anchors.set(value, data);
        ctx.onCreate = res => {
            data.res = res;
            delete ctx.onCreate;
        };
        const res = value.toJSON(arg, ctx);
        if (ctx.onCreate)
            ctx.onCreate(res);
        return res;
    }
    if (typeof value === 'bigint' && !ctx?.keep)
        return Number(value);
    return value;
}

exports.toJS = toJS;


/***/ }),

/***/ 110:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var resolveBlockScalar = __nccwpck_require__(8913);
var resolveFlowScalar = __nccwpck_require__(6842);
var errors = __nccwpck_require__(1464);
var stringifyString = __nccwpck_require__(3069);

function resolveAsScalar(token, strict = true, onError) {
    if (token) {
        const _onError = (pos, code, message) => {
            const offset = typeof pos === 'number' ? pos : Array.isArray(pos) ? pos[0] : pos.offset;
            if (onError)
                onError(offset, code, message);
            else
                throw new errors.YAMLParseError([offset, offset + 1], code, message);
        };
        switch (token.type) {
            case 'scalar':
            case 'single-quoted-scalar':
            case 'double-quoted-scalar':
                return resolveFlowScalar.resolveFlowScalar(token, strict, _onError);
            case 'block-scalar':
                return resolveBlockScalar.resolveBlockScalar({ options: { strict } }, token, _onError);
        }
    }
    return null;
}
/**
 * Create a new scalar token with `value`
 *
 * Values that represent an actual string but may be parsed as a different type should use a `type` other than `'PLAIN'`,
 * as this function does not support any schema operations and won't check for such conflicts.
 *
 * @param value The string representation of the value, which will have its content properly indented.
 * @param context.end Comments and whitespace after the end of the value, or after the block scalar header. If undefined, a newline will be added.
 * @param context.implicitKey Being within an implicit key may affect the resolved type of the token's value.
 * @param context.indent The indent level of the token.
 * @param context.inFlow Is this scalar within a flow collection? This may affect the resolved type of the token's value.
 * @param context.offset The offset position of the token.
 * @param context.type The preferred type of the scalar token. If undefined, the previous type of the `token` will be used, defaulting to `'PLAIN'`.
 */
function createScalarToken(value, context) {
    const { implicitKey = false, indent, inFlow = false, offset = -1, type = 'PLAIN' } = context;
    const source = stringifyString.stringifyString({ type, value }, {
        implicitKey,
        indent: indent > 0 ? ' '.repeat(indent) : '',
        inFlow,
        options: { blockQuote: true, lineWidth: -1 }
    });
    const end = context.end ?? [
        { type: 'newline', offset: -1, indent, source: '\n' }
    ];
    switch (source[0]) {
        case '|':
        case '>': {
            const he = source.indexOf('\n');
            const head = source.substring(0, he);
            const body = source.substring(he + 1) + '\n';
            const props = [
                { type: 'block-scalar-header', offset, indent, source: head }
            ];
            if (!addEndtoBlockProps(props, end))
                props.push({ type: 'newline', offset: -1, indent, source: '\n' });
            return { type: 'block-scalar', offset, indent, props, source: body };
        }
        case '"':
            return { type: 'double-quoted-scalar', offset, indent, source, end };
        case "'":
            return { type: 'single-quoted-scalar', offset, indent, source, end };
        default:
            return { type: 'scalar', offset, indent, source, end };
    }
}
/**
 * Set the value of `token` to the given string `value`, overwriting any previous contents and type that it may have.
 *
 * Best efforts are made to retain any comments previously associated with the `token`,
 * though all contents within a collection's `items` will be overwritten.
 *
 * Values that represent an actual string but may be parsed as a different type should use a `type` other than `'PLAIN'`,
 * as this function does not support any schema operations and won't check for such conflicts.
 *
 * @param token Any token. If it does not include an `indent` value, the value will be stringified as if it were an implicit key.
 * @param value The string representation of the value, which will have its content properly indented.
 * @param context.afterKey In most cases, values after a key should have an additional level of indentation.
 * @param context.implicitKey Being within an implicit key may affect the resolved type of the token's value.
 * @param context.inFlow Being within a flow collection may affect the resolved type of the token's value.
 * @param context.type The preferred type of the scalar token. If undefined, the previous type of the `token` will be used, defaulting to `'PLAIN'`.
 */
function setScalarValue(token, value, context = {}) {
    let { afterKey = false, implicitKey = false, inFlow = false, type } = context;
    let indent = 'indent' in token ? token.indent : null;
    if (afterKey && typeof indent === 'number')
        indent += 2;
    if (!type)
        switch (token.type) {
            case 'single-quoted-scalar':
                type = 'QUOTE_SINGLE';
                break;
            case 'double-quoted-scalar':
                type = 'QUOTE_DOUBLE';
                break;
            case 'block-scalar': {
                const header = token.props[0];
                if (header.type !== 'block-scalar-header')
                    throw new Error('Invalid block scalar header');
                type = header.source[0] === '>' ? 'BLOCK_FOLDED' : 'BLOCK_LITERAL';
                break;
            }
            default:
                type = 'PLAIN';
        }
    const source = stringifyString.stringifyString({ type, value }, {
        implicitKey: implicitKey || indent === null,
        indent: indent !== null && indent > 0 ? ' '.repeat(indent) : '',
        inFlow,
        options: { blockQuote: true, lineWidth: -1 }
    });
    switch (source[0]) {
        case '|':
        case '>':
            setBlockScalarValue(token, source);
            break;
        case '"':
            setFlowScalarValue(token, source, 'double-quoted-scalar');
            break;
        case "'":
            setFlowScalarValue(token, source, 'single-quoted-scalar');
            break;
        default:
            setFlowScalarValue(token, source, 'scalar');
    }
}
function setBlockScalarValue(token, source) {
    const he = source.indexOf('\n');
    const head = source.substring(0, he);
    const body = source.substring(he + 1) + '\n';
    if (token.type === 'block-scalar') {
        const header = token.props[0];
        if (header.type !== 'block-scalar-header')
            throw new Error('Invalid block scalar header');
        header.source = head;
        token.source = body;
    }
    else {
        const { offset } = token;
        const indent = 'indent' in token ? token.indent : -1;
        const props = [
            { type: 'block-scalar-header', offset, indent, source: head }
        ];
        if (!addEndtoBlockProps(props, 'end' in token ? token.end : undefined))
            props.push({ type: 'newline', offset: -1, indent, source: '\n' });
        for (const key of Object.keys(token))
            if (key !== 'type' && key !== 'offset')
                delete token[key];
        Object.assign(token, { type: 'block-scalar', indent, props, source: body });
    }
}
/** @returns `true` if last token is a newline */
function addEndtoBlockProps(props, end) {
    if (end)
        for (const st of end)
            switch (st.type) {
                case 'space':
                case 'comment':
                    props.push(st);
                    break;
                case 'newline':
                    props.push(st);
                    return true;
            }
    return false;
}
function setFlowScalarValue(token, source, type) {
    switch (token.type) {
        case 'scalar':
        case 'double-quoted-scalar':
        case 'single-quoted-scalar':
            token.type = type;
            token.source = source;
            break;
        case 'block-scalar': {
            const end = token.props.slice(1);
            let oa = source.length;
            if (token.props[0].type === 'block-scalar-header')
                oa -= token.props[0].source.length;
            for (const tok of end)
                tok.offset += oa;
            delete token.props;
            Object.assign(token, { type, source, end });
            break;
        }
        case 'block-map':
        case 'block-seq': {
            const offset = token.offset + source.length;
            const nl = { type: 'newline', offset, indent: token.indent, source: '\n' };
            delete token.items;
            Object.assign(token, { type, source, end: [nl] });
            break;
        }
        default: {
            const indent = 'indent' in token ? token.indent : -1;
            const end = 'end' in token && Array.isArray(token.end)
                ? token.end.filter(st => st.type === 'space' ||
                    st.type === 'comment' ||
                    st.type === 'newline')
                : [];
            for (const key of Object.keys(token))
                if (key !== 'type' && key !== 'offset')
                    delete token[key];
            Object.assign(token, { type, indent, source, end });
        }
    }
}

exports.createScalarToken = createScalarToken;
exports.resolveAsScalar = resolveAsScalar;
exports.setScalarValue = setScalarValue;


/***/ }),

/***/ 1733:
/***/ ((__unused_webpack_module, exports) => {



/**
 * Stringify a CST document, token, or collection item
 *
 * Fair warning: This applies no validation whatsoever, and
 * simply concatenates the sources in their logical order.
 */
const stringify = (cst) => 'type' in cst ? stringifyToken(cst) : stringifyItem(cst);
function stringifyToken(token) {
    switch (token.type) {
        case 'block-scalar': {
            let res = '';
            for (const tok of token.props)
                res += stringifyToken(tok);
            return res + token.source;
        }
        case 'block-map':
        case 'block-seq': {
            let res = '';
            for (const item of token.items)
                res += stringifyItem(item);
            return res;
        }
        case 'flow-collection': {
            let res = token.start.source;
            for (const item of token.items)
                res += stringifyItem(item);
            for (const st of token.end)
                res += st.source;
            return res;
        }
        case 'document': {
            let res = stringifyItem(token);
            if (token.end)
                for (const st of token.end)
                    res += st.source;
            return res;
        }
        default: {
            let res = token.source;
            if ('end' in token && token.end)
                for (const st of token.end)
                    res += st.source;
            return res;
        }
    }
}
function stringifyItem({ start, key, sep, value }) {
    let res = '';
    for (const st of start)
        res += st.source;
    if (key)
        res += stringifyToken(key);
    if (sep)
        for (const st of sep)
            res += st.source;
    if (value)
        res += stringifyToken(value);
    return res;
}

exports.stringify = stringify;


/***/ }),

/***/ 7715:
/***/ ((__unused_webpack_module, exports) => {



const BREAK = Symbol('break visit');
const SKIP = Symbol('skip children');
const REMOVE = Symbol('remove item');
/**
 * Apply a visitor to a CST document or item.
 *
 * Walks through the tree (depth-first) starting from the root, calling a
 * `visitor` function with two arguments when entering each item:
 *   - `item`: The current item, which included the following members:
 *     - `start: SourceToken[]` – Source tokens before the key or value,
 *       possibly including its anchor or tag.
 *     - `key?: Token | null` – Set for pair values. May then be `null`, if
 *       the key before the `:` separator is empty.
 *     - `sep?: SourceToken[]` – Source tokens between the key and the value,
 *       which should include the `:` map value indicator if `value` is set.
 *     - `value?: Token` – The value of a sequence item, or of a map pair.
 *   - `path`: The steps from the root to the current node, as an array of
 *     `['key' | 'value', number]` tuples.
 *
 * The return value of the visitor may be used to control the traversal:
 *   - `undefined` (default): Do nothing and continue
 *   - `visit.SKIP`: Do not visit the children of this token, continue with
 *      next sibling
 *   - `visit.BREAK`: Terminate traversal completely
 *   - `visit.REMOVE`: Remove the current item, then continue with the next one
 *   - `number`: Set the index of the next step. This is useful especially if
 *     the index of the current token has changed.
 *   - `function`: Define the next visitor for this item. After the original
 *     visitor is called on item entry, next visitors are called after handling
 *     a non-empty `key` and when exiting the item.
 */
function visit(cst, visitor) {
    if ('type' in cst && cst.type === 'document')
        cst = { start: cst.start, value: cst.value };
    _visit(Object.freeze([]), cst, visitor);
}
// Without the `as symbol` casts, TS declares these in the `visit`
// namespace using `var`, but then complains about that because
// `unique symbol` must be `const`.
/** Terminate visit traversal completely */
visit.BREAK = BREAK;
/** Do not visit the children of the current item */
visit.SKIP = SKIP;
/** Remove the current item */
visit.REMOVE = REMOVE;
/** Find the item at `path` from `cst` as the root */
visit.itemAtPath = (cst, path) => {
    let item = cst;
    for (const [field, index] of path) {
        const tok = item?.[field];
        if (tok && 'items' in tok) {
            item = tok.items[index];
        }
        else
            return undefined;
    }
    return item;
};
/**
 * Get the immediate parent collection of the item at `path` from `cst` as the root.
 *
 * Throws an error if the collection is not found, which should never happen if the item itself exists.
 */
visit.parentCollection = (cst, path) => {
    const parent = visit.itemAtPath(cst, path.slice(0, -1));
    const field = path[path.length - 1][0];
    const coll = parent?.[field];
    if (coll && 'items' in coll)
        return coll;
    throw new Error('Parent collection not found');
};
function _visit(path, item, visitor) {
    let ctrl = visitor(item, path);
    if (typeof ctrl === 'symbol')
        return ctrl;
    for (const field of ['key', 'value']) {
        const token = item[field];
        if (token && 'items' in token) {
            for (let i = 0; i < token.items.length; ++i) {
                const ci = _visit(Object.freeze(path.concat([[field, i]])), token.items[i], visitor);
                if (typeof ci === 'number')
                    i = ci - 1;
                else if (ci === BREAK)
                    return BREAK;
                else if (ci === REMOVE) {
                    token.items.splice(i, 1);
                    i -= 1;
                }
            }
            if (typeof ctrl === 'function' && field === 'key')
                ctrl = ctrl(item, path);
        }
    }
    return typeof ctrl === 'function' ? ctrl(item, path) : ctrl;
}

exports.visit = visit;


/***/ }),

/***/ 3461:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var cstScalar = __nccwpck_require__(110);
var cstStringify = __nccwpck_require__(1733);
var cstVisit = __nccwpck_require__(7715);

/** The byte order mark */
const BOM = '\u{FEFF}';
/** Start of doc-mode */
const DOCUMENT = '\x02'; // C0: Start of Text
/** Unexpected end of flow-mode */
const FLOW_END = '\x18'; // C0: Cancel
/** Next token is a scalar value */
const SCALAR = '\x1f'; // C0: Unit Separator
/** @returns `true` if `token` is a flow or block collection */
const isCollection = (token) => !!token && 'items' in token;
/** @returns `true` if `token` is a flow or block scalar; not an alias */
const isScalar = (token) => !!token &&
    (token.type === 'scalar' ||
        token.type === 'single-quoted-scalar' ||
        token.type === 'double-quoted-scalar' ||
        token.type === 'block-scalar');
/* istanbul ignore next */
/** Get a printable representation of a lexer token */
function prettyToken(token) {
    switch (token) {
        case BOM:
            return '<BOM>';
        case DOCUMENT:
            return '<DOC>';
        case FLOW_END:
            return '<FLOW_END>';
        case SCALAR:
            return '<SCALAR>';
        default:
            return JSON.stringify(token);
    }
}
/** Identify the type of a lexer token. May return `null` for unknown tokens. */
function tokenType(source) {
    switch (source) {
        case BOM:
            return 'byte-order-mark';
        case DOCUMENT:
            return 'doc-mode';
        case FLOW_END:
            return 'flow-error-end';
        case SCALAR:
            return 'scalar';
        case '---':
            return 'doc-start';
        case '...':
            return 'doc-end';
        case '':
        case '\n':
        case '\r\n':
            return 'newline';
        case '-':
            return 'seq-item-ind';
        case '?':
            return 'explicit-key-ind';
        case ':':
            return 'map-value-ind';
        case '{':
            return 'flow-map-start';
        case '}':
            return 'flow-map-end';
        case '[':
            return 'flow-seq-start';
        case ']':
            return 'flow-seq-end';
        case ',':
            return 'comma';
    }
    switch (source[0]) {
        case ' ':
        case '\t':
            return 'space';
        case '#':
            return 'comment';
        case '%':
            return 'directive-line';
        case '*':
            return 'alias';
        case '&':
            return 'anchor';
        case '!':
            return 'tag';
        case "'":
            return 'single-quoted-scalar';
        case '"':
            return 'double-quoted-scalar';
        case '|':
        case '>':
            return 'block-scalar-header';
    }
    return null;
}

exports.createScalarToken = cstScalar.createScalarToken;
exports.resolveAsScalar = cstScalar.resolveAsScalar;
exports.setScalarValue = cstScalar.setScalarValue;
exports.stringify = cstStringify.stringify;
exports.visit = cstVisit.visit;
exports.BOM = BOM;
exports.DOCUMENT = DOCUMENT;
exports.FLOW_END = FLOW_END;
exports.SCALAR = SCALAR;
exports.isCollection = isCollection;
exports.isScalar = isScalar;
exports.prettyToken = prettyToken;
exports.tokenType = tokenType;


/***/ }),

/***/ 361:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var cst = __nccwpck_require__(3461);

/*
START -> stream

stream
  directive -> line-end -> stream
  indent + line-end -> stream
  [else] -> line-start

line-end
  comment -> line-end
  newline -> .
  input-end -> END

line-start
  doc-start -> doc
  doc-end -> stream
  [else] -> indent -> block-start

block-start
  seq-item-start -> block-start
  explicit-key-start -> block-start
  map-value-start -> block-start
  [else] -> doc

doc
  line-end -> line-start
  spaces -> doc
  anchor -> doc
  tag -> doc
  flow-start -> flow -> doc
  flow-end -> error -> doc
  seq-item-start -> error -> doc
  explicit-key-start -> error -> doc
  map-value-start -> doc
  alias -> doc
  quote-start -> quoted-scalar -> doc
  block-scalar-header -> line-end -> block-scalar(min) -> line-start
  [else] -> plain-scalar(false, min) -> doc

flow
  line-end -> flow
  spaces -> flow
  anchor -> flow
  tag -> flow
  flow-start -> flow -> flow
  flow-end -> .
  seq-item-start -> error -> flow
  explicit-key-start -> flow
  map-value-start -> flow
  alias -> flow
  quote-start -> quoted-scalar -> flow
  comma -> flow
  [else] -> plain-scalar(true, 0) -> flow

quoted-scalar
  quote-end -> .
  [else] -> quoted-scalar

block-scalar(min)
  newline + peek(indent < min) -> .
  [else] -> block-scalar(min)

plain-scalar(is-flow, min)
  scalar-end(is-flow) -> .
  peek(newline + (indent < min)) -> .
  [else] -> plain-scalar(min)
*/
function isEmpty(ch) {
    switch (ch) {
        case undefined:
        case ' ':
        case '\n':
        case '\r':
        case '\t':
            return true;
        default:
            return false;
    }
}
const hexDigits = new Set('0123456789ABCDEFabcdef');
const tagChars = new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()");
const flowIndicatorChars = new Set(',[]{}');
const invalidAnchorChars = new Set(' ,[]{}\n\r\t');
const isNotAnchorChar = (ch) => !ch || invalidAnchorChars.has(ch);
/**
 * Splits an input string into lexical tokens, i.e. smaller strings that are
 * easily identifiable by `tokens.tokenType()`.
 *
 * Lexing starts always in a "stream" context. Incomplete input may be buffered
 * until a complete token can be emitted.
 *
 * In addition to slices of the original input, the following control characters
 * may also be emitted:
 *
 * - `\x02` (Start of Text): A document starts with the next token
 * - `\x18` (Cancel): Unexpected end of flow-mode (indicates an error)
 * - `\x1f` (Unit Separator): Next token is a scalar value
 * - `\u{FEFF}` (Byte order mark): Emitted separately outside documents
 */
class Lexer {
    constructor() {
        /**
         * Flag indicating whether the end of the current buffer marks the end of
         * all input
         */
        this.atEnd = false;
        /**
         * Explicit indent set in block scalar header, as an offset from the current
         * minimum indent, so e.g. set to 1 from a header `|2+`. Set to -1 if not
         * explicitly set.
         */
        this.blockScalarIndent = -1;
        /**
         * Block scalars that include a + (keep) chomping indicator in their header
         * include trailing empty lines, which are otherwise excluded from the
         * scalar's contents.
         */
        this.blockScalarKeep = false;
        /** Current input */
        this.buffer = '';
        /**
         * Flag noting whether the map value indicator : can immediately follow this
         * node within a flow context.
         */
        this.flowKey = false;
        /** Count of surrounding flow collection levels. */
        this.flowLevel = 0;
        /**
         * Minimum level of indentation required for next lines to be parsed as a
         * part of the current scalar value.
         */
        this.indentNext = 0;
        /** Indentation level of the current line. */
        this.indentValue = 0;
        /** Position of the next \n character. */
        this.lineEndPos = null;
        /** Stores the state of the lexer if reaching the end of incpomplete input */
        this.next = null;
        /** A pointer to `buffer`; the current position of the lexer. */
        this.pos = 0;
    }
    /**
     * Generate YAML tokens from the `source` string. If `incomplete`,
     * a part of the last line may be left as a buffer for the next call.
     *
     * @returns A generator of lexical tokens
     */
    *lex(source, incomplete = false) {
        if (source) {
            if (typeof source !== 'string')
                throw TypeError('source is not a string');
            this.buffer = this.buffer ? this.buffer + source : source;
            this.lineEndPos = null;
        }
        this.atEnd = !incomplete;
        let next = this.next ?? 'stream';
        while (next && (incomplete || this.hasChars(1)))
            next = yield* this.parseNext(next);
    }
    atLineEnd() {
        let i = this.pos;
        let ch = this.buffer[i];
        while (ch === ' ' || ch === '\t')
            ch = this.buffer[++i];
        if (!ch || ch === '#' || ch === '\n')
            return true;
        if (ch === '\r')
            return this.buffer[i + 1] === '\n';
        return false;
    }
    charAt(n) {
        return this.buffer[this.pos + n];
    }
    continueScalar(offset) {
        let ch = this.buffer[offset];
        if (this.indentNext > 0) {
            let indent = 0;
            while (ch === ' ')
                ch = this.buffer[++indent + offset];
            if (ch === '\r') {
                const next = this.buffer[indent + offset + 1];
                if (next === '\n' || (!next && !this.atEnd))
                    return offset + indent + 1;
            }
            return ch === '\n' || indent >= this.indentNext || (!ch && !this.atEnd)
                ? offset + indent
                : -1;
        }
        if (ch === '-' || ch === '.') {
            const dt = this.buffer.substr(offset, 3);
            if ((dt === '---' || dt === '...') && isEmpty(this.buffer[offset + 3]))
                return -1;
        }
        return offset;
    }
    getLine() {
        let end = this.lineEndPos;
        if (typeof end !== 'number' || (end !== -1 && end < this.pos)) {
            end = this.buffer.indexOf('\n', this.pos);
            this.lineEndPos = end;
        }
        if (end === -1)
            return this.atEnd ? this.buffer.substring(this.pos) : null;
        if (this.buffer[end - 1] === '\r')
            end -= 1;
        return this.buffer.substring(this.pos, end);
    }
    hasChars(n) {
        return this.pos + n <= this.buffer.length;
    }
    setNext(state) {
        this.buffer = this.buffer.substring(this.pos);
        this.pos = 0;
        this.lineEndPos = null;
        this.next = state;
        return null;
    }
    peek(n) {
        return this.buffer.substr(this.pos, n);
    }
    *parseNext(next) {
        switch (next) {
            case 'stream':
                return yield* this.parseStream();
            case 'line-start':
                return yield* this.parseLineStart();
            case 'block-start':
                return yield* this.parseBlockStart();
            case 'doc':
                return yield* this.parseDocument();
            case 'flow':
                return yield* this.parseFlowCollection();
            case 'quoted-scalar':
                return yield* this.parseQuotedScalar();
            case 'block-scalar':
                return yield* this.parseBlockScalar();
            case 'plain-scalar':
                return yield* this.parsePlainScalar();
        }
    }
    *parseStream() {
        let line = this.getLine();
        if (line === null)
            return this.setNext('stream');
        if (line[0] === cst.BOM) {
            yield* this.pushCount(1);
            line = line.substring(1);
        }
        if (line[0] === '%') {
            let dirEnd = line.length;
            let cs = line.indexOf('#');
            while (cs !== -1) {
                const ch = line[cs - 1];
                if (ch === ' ' || ch === '\t') {
                    dirEnd = cs - 1;
                    break;
                }
                else {
                    cs = line.indexOf('#', cs + 1);
                }
            }
            while (true) {
                const ch = line[dirEnd - 1];
                if (ch === ' ' || ch === '\t')
                    dirEnd -= 1;
                else
                    break;
            }
            const n = (yield* this.pushCount(dirEnd)) + (yield* this.pushSpaces(true));
            yield* this.pushCount(line.length - n); // possible comment
            this.pushNewline();
            return 'stream';
        }
        if (this.atLineEnd()) {
            const sp = yield* this.pushSpaces(true);
            yield* this.pushCount(line.length - sp);
            yield* this.pushNewline();
            return 'stream';
        }
        yield cst.DOCUMENT;
        return yield* this.parseLineStart();
    }
    *parseLineStart() {
        const ch = this.charAt(0);
        if (!ch && !this.atEnd)
            return this.setNext('line-start');
        if (ch === '-' || ch === '.') {
            if (!this.atEnd && !this.hasChars(4))
                return this.setNext('line-start');
            const s = this.peek(3);
            if ((s === '---' || s === '...') && isEmpty(this.charAt(3))) {
                yield* this.pushCount(3);
                this.indentValue = 0;
                this.indentNext = 0;
                return s === '---' ? 'doc' : 'stream';
            }
        }
        this.indentValue = yield* this.pushSpaces(false);
        if (this.indentNext > this.indentValue && !isEmpty(this.charAt(1)))
            this.indentNext = this.indentValue;
        return yield* this.parseBlockStart();
    }
    *parseBlockStart() {
        const [ch0, ch1] = this.peek(2);
        if (!ch1 && !this.atEnd)
            return this.setNext('block-start');
        if ((ch0 === '-' || ch0 === '?' || ch0 === ':') && isEmpty(ch1)) {
            const n = (yield* this.pushCount(1)) + (yield* this.pushSpaces(true));
            this.indentNext = this.indentValue + 1;
            this.indentValue += n;
            return 'block-start';
        }
        return 'doc';
    }
    *parseDocument() {
        yield* this.pushSpaces(true);
        const line = this.getLine();
        if (line === null)
            return this.setNext('doc');
        let n = yield* this.pushIndicators();
        switch (line[n]) {
            case '#':
                yield* this.pushCount(line.length - n);
            // fallthrough
            case undefined:
                yield* this.pushNewline();
                return yield* this.parseLineStart();
            case '{':
            case '[':
                yield* this.pushCount(1);
                this.flowKey = false;
                this.flowLevel = 1;
                return 'flow';
            case '}':
            case ']':
                // this is an error
                yield* this.pushCount(1);
                return 'doc';
            case '*':
                yield* this.pushUntil(isNotAnchorChar);
                return 'doc';
            case '"':
            case "'":
                return yield* this.parseQuotedScalar();
            case '|':
            case '>':
                n += yield* this.parseBlockScalarHeader();
                n += yield* this.pushSpaces(true);
                yield* this.pushCount(line.length - n);
                yield* this.pushNewline();
                return yield* this.parseBlockScalar();
            default:
                return yield* this.parsePlainScalar();
        }
    }
    *parseFlowCollection() {
        let nl, sp;
        let indent = -1;
        do {
            nl = yield* this.pushNewline();
            if (nl > 0) {
                sp = yield* this.pushSpaces(false);
                this.indentValue = indent = sp;
            }
            else {
                sp = 0;
            }
            sp += yield* this.pushSpaces(true);
        } while (nl + sp > 0);
        const line = this.getLine();
        if (line === null)
            return this.setNext('flow');
        if ((indent !== -1 && indent < this.indentNext && line[0] !== '#') ||
            (indent === 0 &&
                (line.startsWith('---') || line.startsWith('...')) &&
                isEmpty(line[3]))) {
            // Allowing for the terminal ] or } at the same (rather than greater)
            // indent level as the initial [ or { is technically invalid, but
            // failing here would be surprising to users.
            const atFlowEndMarker = indent === this.indentNext - 1 &&
                this.flowLevel === 1 &&
                (line[0] === ']' || line[0] === '}');
            if (!atFlowEndMarker) {
                // this is an error
                this.flowLevel = 0;
                yield cst.FLOW_END;
                return yield* this.parseLineStart();
            }
        }
        let n = 0;
        while (line[n] === ',') {
            n += yield* this.pushCount(1);
            n += yield* this.pushSpaces(true);
            this.flowKey = false;
        }
        n += yield* this.pushIndicators();
        switch (line[n]) {
            case undefined:
                return 'flow';
            case '#':
                yield* this.pushCount(line.length - n);
                return 'flow';
            case '{':
            case '[':
                yield* this.pushCount(1);
                this.flowKey = false;
                this.flowLevel += 1;
                return 'flow';
            case '}':
            case ']':
                yield* this.pushCount(1);
                this.flowKey = true;
                this.flowLevel -= 1;
                return this.flowLevel ? 'flow' : 'doc';
            case '*':
                yield* this.pushUntil(isNotAnchorChar);
                return 'flow';
            case '"':
            case "'":
                this.flowKey = true;
                return yield* this.parseQuotedScalar();
            case ':': {
                const next = this.charAt(1);
                if (this.flowKey || isEmpty(next) || next === ',') {
                    this.flowKey = false;
                    yield* this.pushCount(1);
                    yield* this.pushSpaces(true);
                    return 'flow';
                }
            }
            // fallthrough
            default:
                this.flowKey = false;
                return yield* this.parsePlainScalar();
        }
    }
    *parseQuotedScalar() {
        const quote = this.charAt(0);
        let end = this.buffer.indexOf(quote, this.pos + 1);
        if (quote === "'") {
            while (end !== -1 && this.buffer[end + 1] === "'")
                end = this.buffer.indexOf("'", end + 2);
        }
        else {
            // double-quote
            while (end !== -1) {
                let n = 0;
                while (this.buffer[end - 1 - n] === '\\')
                    n += 1;
                if (n % 2 === 0)
                    break;
                end = this.buffer.indexOf('"', end + 1);
            }
        }
        // Only looking for newlines within the quotes
        const qb = this.buffer.substring(0, end);
        let nl = qb.indexOf('\n', this.pos);
        if (nl !== -1) {
            while (nl !== -1) {
                const cs = this.continueScalar(nl + 1);
                if (cs === -1)
                    break;
                nl = qb.indexOf('\n', cs);
            }
            if (nl !== -1) {
                // this is an error caused by an unexpected unindent
                end = nl - (qb[nl - 1] === '\r' ? 2 : 1);
            }
        }
        if (end === -1) {
            if (!this.atEnd)
                return this.setNext('quoted-scalar');
            end = this.buffer.length;
        }
        yield* this.pushToIndex(end + 1, false);
        return this.flowLevel ? 'flow' : 'doc';
    }
    *parseBlockScalarHeader() {
        this.blockScalarIndent = -1;
        this.blockScalarKeep = false;
        let i = this.pos;
        while (true) {
            const ch = this.buffer[++i];
            if (ch === '+')
                this.blockScalarKeep = true;
            else if (ch > '0' && ch <= '9')
                this.blockScalarIndent = Number(ch) - 1;
            else if (ch !== '-')
                break;
        }
        return yield* this.pushUntil(ch => isEmpty(ch) || ch === '#');
    }
    *parseBlockScalar() {
        let nl = this.pos - 1; // may be -1 if this.pos === 0
        let indent = 0;
        let ch;
        loop: for (let i = this.pos; (ch = this.buffer[i]); ++i) {
            switch (ch) {
                case ' ':
                    indent += 1;
                    break;
                case '\n':
                    nl = i;
                    indent = 0;
                    break;
                case '\r': {
                    const next = this.buffer[i + 1];
                    if (!next && !this.atEnd)
                        return this.setNext('block-scalar');
                    if (next === '\n')
                        break;
                } // fallthrough
                default:
                    break loop;
            }
        }
        if (!ch && !this.atEnd)
            return this.setNext('block-scalar');
        if (indent >= this.indentNext) {
            if (this.blockScalarIndent === -1)
                this.indentNext = indent;
            else {
                this.indentNext =
                    this.blockScalarIndent + (this.indentNext === 0 ? 1 : this.indentNext);
            }
            do {
                const cs = this.continueScalar(nl + 1);
                if (cs === -1)
                    break;
                nl = this.buffer.indexOf('\n', cs);
            } while (nl !== -1);
            if (nl === -1) {
                if (!this.atEnd)
                    return this.setNext('block-scalar');
                nl = this.buffer.length;
            }
        }
        // Trailing insufficiently indented tabs are invalid.
        // To catch that during parsing, we include them in the block scalar value.
        let i = nl + 1;
        ch = this.buffer[i];
        while (ch === ' ')
            ch = this.buffer[++i];
        if (ch === '\t') {
            while (ch === '\t' || ch === ' ' || ch === '\r' || ch === '\n')
                ch = this.buffer[++i];
            nl = i - 1;
        }
        else if (!this.blockScalarKeep) {
            do {
                let i = nl - 1;
                let ch = this.buffer[i];
                if (ch === '\r')
                    ch = this.buffer[--i];
                const lastChar = i; // Drop the line if last char not more indented
                while (ch === ' ')
                    ch = this.buffer[--i];
                if (ch === '\n' && i >= this.pos && i + 1 + indent > lastChar)
                    nl = i;
                else
                    break;
            } while (true);
        }
        yield cst.SCALAR;
        yield* this.pushToIndex(nl + 1, true);
        return yield* this.parseLineStart();
    }
    *parsePlainScalar() {
        const inFlow = this.flowLevel > 0;
        let end = this.pos - 1;
        let i = this.pos - 1;
        let ch;
        while ((ch = this.buffer[++i])) {
            if (ch === ':') {
                const next = this.buffer[i + 1];
                if (isEmpty(next) || (inFlow && flowIndicatorChars.has(next)))
                    break;
                end = i;
            }
            else if (isEmpty(ch)) {
                let next = this.buffer[i + 1];
                if (ch === '\r') {
                    if (next === '\n') {
                        i += 1;
                        ch = '\n';
                        next = this.buffer[i + 1];
                    }
                    else
                        end = i;
                }
                if (next === '#' || (inFlow && flowIndicatorChars.has(next)))
                    break;
                if (ch === '\n') {
                    const cs = this.continueScalar(i + 1);
                    if (cs === -1)
                        break;
                    i = Math.max(i, cs - 2); // to advance, but still account for ' #'
                }
            }
            else {
                if (inFlow && flowIndicatorChars.has(ch))
                    break;
                end = i;
            }
        }
        if (!ch && !this.atEnd)
            return this.setNext('plain-scalar');
        yield cst.SCALAR;
        yield* this.pushToIndex(end + 1, true);
        return inFlow ? 'flow' : 'doc';
    }
    *pushCount(n) {
        if (n > 0) {
            yield this.buffer.substr(this.pos, n);
            this.pos += n;
            return n;
        }
        return 0;
    }
    *pushToIndex(i, allowEmpty) {
        const s = this.buffer.slice(this.pos, i);
        if (s) {
            yield s;
            this.pos += s.length;
            return s.length;
        }
        else if (allowEmpty)
            yield '';
        return 0;
    }
    *pushIndicators() {
        let n = 0;
        loop: while (true) {
            switch (this.charAt(0)) {
                case '!':
                    n += yield* this.pushTag();
                    n += yield* this.pushSpaces(true);
                    continue loop;
                case '&':
                    n += yield* this.pushUntil(isNotAnchorChar);
                    n += yield* this.pushSpaces(true);
                    continue loop;
                case '-': // this is an error
                case '?': // this is an error outside flow collections
                case ':': {
                    const inFlow = this.flowLevel > 0;
                    const ch1 = this.charAt(1);
                    if (isEmpty(ch1) || (inFlow && flowIndicatorChars.has(ch1))) {
                        if (!inFlow)
                            this.indentNext = this.indentValue + 1;
                        else if (this.flowKey)
                            this.flowKey = false;
                        n += yield* this.pushCount(1);
                        n += yield* this.pushSpaces(true);
                        continue loop;
                    }
                }
            }
            break loop;
        }
        return n;
    }
    *pushTag() {
        if (this.charAt(1) === '<') {
            let i = this.pos + 2;
            let ch = this.buffer[i];
            while (!isEmpty(ch) && ch !== '>')
                ch = this.buffer[++i];
            return yield* this.pushToIndex(ch === '>' ? i + 1 : i, false);
        }
        else {
            let i = this.pos + 1;
            let ch = this.buffer[i];
            while (ch) {
                if (tagChars.has(ch))
                    ch = this.buffer[++i];
                else if (ch === '%' &&
                    hexDigits.has(this.buffer[i + 1]) &&
                    hexDigits.has(this.buffer[i + 2])) {
                    ch = this.buffer[(i += 3)];
                }
                else
                    break;
            }
            return yield* this.pushToIndex(i, false);
        }
    }
    *pushNewline() {
        const ch = this.buffer[this.pos];
        if (ch === '\n')
            return yield* this.pushCount(1);
        else if (ch === '\r' && this.charAt(1) === '\n')
            return yield* this.pushCount(2);
        else
            return 0;
    }
    *pushSpaces(allowTabs) {
        let i = this.pos - 1;
        let ch;
        do {
            ch = this.buffer[++i];
        } while (ch === ' ' || (allowTabs && ch === '\t'));
        const n = i - this.pos;
        if (n > 0) {
            yield this.buffer.substr(this.pos, n);
            this.pos = i;
        }
        return n;
    }
    *pushUntil(test) {
        let i = this.pos;
        let ch = this.buffer[i];
        while (!test(ch))
            ch = this.buffer[++i];
        return yield* this.pushToIndex(i, false);
    }
}

exports.Lexer = Lexer;


/***/ }),

/***/ 6628:
/***/ ((__unused_webpack_module, exports) => {



/**
 * Tracks newlines during parsing in order to provide an efficient API for
 * determining the one-indexed `{ line, col }` position for any offset
 * within the input.
 */
class LineCounter {
    constructor() {
        this.lineStarts = [];
        /**
         * Should be called in ascending order. Otherwise, call
         * `lineCounter.lineStarts.sort()` before calling `linePos()`.
         */
        this.addNewLine = (offset) => this.lineStarts.push(offset);
        /**
         * Performs a binary search and returns the 1-indexed { line, col }
         * position of `offset`. If `line === 0`, `addNewLine` has never been
         * called or `offset` is before the first known newline.
         */
        this.linePos = (offset) => {
            let low = 0;
            let high = this.lineStarts.length;
            while (low < high) {
                const mid = (low + high) >> 1; // Math.floor((low + high) / 2)
                if (this.lineStarts[mid] < offset)
                    low = mid + 1;
                else
                    high = mid;
            }
            if (this.lineStarts[low] === offset)
                return { line: low + 1, col: 1 };
            if (low === 0)
                return { line: 0, col: offset };
            const start = this.lineStarts[low - 1];
            return { line: low, col: offset - start + 1 };
        };
    }
}

exports.LineCounter = LineCounter;


/***/ }),

/***/ 3456:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var node_process = __nccwpck_require__(932);
var cst = __nccwpck_require__(3461);
var lexer = __nccwpck_require__(361);

function includesToken(list, type) {
    for (let i = 0; i < list.length; ++i)
        if (list[i].type === type)
            return true;
    return false;
}
function findNonEmptyIndex(list) {
    for (let i = 0; i < list.length; ++i) {
        switch (list[i].type) {
            case 'space':
            case 'comment':
            case 'newline':
                break;
            default:
                return i;
        }
    }
    return -1;
}
function isFlowToken(token) {
    switch (token?.type) {
        case 'alias':
        case 'scalar':
        case 'single-quoted-scalar':
        case 'double-quoted-scalar':
        case 'flow-collection':
            return true;
        default:
            return false;
    }
}
function getPrevProps(parent) {
    switch (parent.type) {
        case 'document':
            return parent.start;
        case 'block-map': {
            const it = parent.items[parent.items.length - 1];
            return it.sep ?? it.start;
        }
        case 'block-seq':
            return parent.items[parent.items.length - 1].start;
        /* istanbul ignore next should not happen */
        default:
            return [];
    }
}
/** Note: May modify input array */
function getFirstKeyStartProps(prev) {
    if (prev.length === 0)
        return [];
    let i = prev.length;
    loop: while (--i >= 0) {
        switch (prev[i].type) {
            case 'doc-start':
            case 'explicit-key-ind':
            case 'map-value-ind':
            case 'seq-item-ind':
            case 'newline':
                break loop;
        }
    }
    while (prev[++i]?.type === 'space') {
        /* loop */
    }
    return prev.splice(i, prev.length);
}
function arrayPushArray(target, source) {
    // May exhaust call stack with large `source` array
    if (source.length < 1e5)
        Array.prototype.push.apply(target, source);
    else
        for (let i = 0; i < source.length; ++i)
            target.push(source[i]);
}
function fixFlowSeqItems(fc) {
    if (fc.start.type === 'flow-seq-start') {
        for (const it of fc.items) {
            if (it.sep &&
                !it.value &&
                !includesToken(it.start, 'explicit-key-ind') &&
                !includesToken(it.sep, 'map-value-ind')) {
                if (it.key)
                    it.value = it.key;
                delete it.key;
                if (isFlowToken(it.value)) {
                    if (it.value.end)
                        arrayPushArray(it.value.end, it.sep);
                    else
                        it.value.end = it.sep;
                }
                else
                    arrayPushArray(it.start, it.sep);
                delete it.sep;
            }
        }
    }
}
/**
 * A YAML concrete syntax tree (CST) parser
 *
 * ```ts
 * const src: string = ...
 * for (const token of new Parser().parse(src)) {
 *   // token: Token
 * }
 * ```
 *
 * To use the parser with a user-provided lexer:
 *
 * ```ts
 * function* parse(source: string, lexer: Lexer) {
 *   const parser = new Parser()
 *   for (const lexeme of lexer.lex(source))
 *     yield* parser.next(lexeme)
 *   yield* parser.end()
 * }
 *
 * const src: string = ...
 * const lexer = new Lexer()
 * for (const token of parse(src, lexer)) {
 *   // token: Token
 * }
 * ```
 */
class Parser {
    /**
     * @param onNewLine - If defined, called separately with the start position of
     *   each new line (in `parse()`, including the start of input).
     */
    constructor(onNewLine) {
        /** If true, space and sequence indicators count as indentation */
        this.atNewLine = true;
        /** If true, next token is a scalar value */
        this.atScalar = false;
        /** Current indentation level */
        this.indent = 0;
        /** Current offset since the start of parsing */
        this.offset = 0;
        /** On the same line with a block map key */
        this.onKeyLine = false;
        /** Top indicates the node that's currently being built */
        this.stack = [];
        /** The source of the current token, set in parse() */
        this.source = '';
        /** The type of the current token, set in parse() */
        this.type = '';
        // Must be defined after `next()`
        this.lexer = new lexer.Lexer();
        this.onNewLine = onNewLine;
    }
    /**
     * Parse `source` as a YAML stream.
     * If `incomplete`, a part of the last line may be left as a buffer for the next call.
     *
     * Errors are not thrown, but yielded as `{ type: 'error', message }` tokens.
     *
     * @returns A generator of tokens representing each directive, document, and other structure.
     */
    *parse(source, incomplete = false) {
        if (this.onNewLine && this.offset === 0)
            this.onNewLine(0);
        for (const lexeme of this.lexer.lex(source, incomplete))
            yield* this.next(lexeme);
        if (!incomplete)
            yield* this.end();
    }
    /**
     * Advance the parser by the `source` of one lexical token.
     */
    *next(source) {
        this.source = source;
        if (node_process.env.LOG_TOKENS)
            console.log('|', cst.prettyToken(source));
        if (this.atScalar) {
            this.atScalar = false;
            yield* this.step();
            this.offset += source.length;
            return;
        }
        const type = cst.tokenType(source);
        if (!type) {
            const message = `Not a YAML token: ${source}`;
            yield* this.pop({ type: 'error', offset: this.offset, message, source });
            this.offset += source.length;
        }
        else if (type === 'scalar') {
            this.atNewLine = false;
            this.atScalar = true;
            this.type = 'scalar';
        }
        else {
            this.type = type;
            yield* this.step();
            switch (type) {
                case 'newline':
                    this.atNewLine = true;
                    this.indent = 0;
                    if (this.onNewLine)
                        this.onNewLine(this.offset + source.length);
                    break;
                case 'space':
                    if (this.atNewLine && source[0] === ' ')
                        this.indent += source.length;
                    break;
                case 'explicit-key-ind':
                case 'map-value-ind':
                case 'seq-item-ind':
                    if (this.atNewLine)
                        this.indent += source.length;
                    break;
                case 'doc-mode':
                case 'flow-error-end':
                    return;
                default:
                    this.atNewLine = false;
            }
            this.offset += source.length;
        }
    }
    /** Call at end of input to push out any remaining constructions */
    *end() {
        while (this.stack.length > 0)
            yield* this.pop();
    }
    get sourceToken() {
        const st = {
            type: this.type,
            offset: this.offset,
            indent: this.indent,
            source: this.source
        };
        return st;
    }
    *step() {
        const top = this.peek(1);
        if (this.type === 'doc-end' && top?.type !== 'doc-end') {
            while (this.stack.length > 0)
                yield* this.pop();
            this.stack.push({
                type: 'doc-end',
                offset: this.offset,
                source: this.source
            });
            return;
        }
        if (!top)
            return yield* this.stream();
        switch (top.type) {
            case 'document':
                return yield* this.document(top);
            case 'alias':
            case 'scalar':
            case 'single-quoted-scalar':
            case 'double-quoted-scalar':
                return yield* this.scalar(top);
            case 'block-scalar':
                return yield* this.blockScalar(top);
            case 'block-map':
                return yield* this.blockMap(top);
            case 'block-seq':
                return yield* this.blockSequence(top);
            case 'flow-collection':
                return yield* this.flowCollection(top);
            case 'doc-end':
                return yield* this.documentEnd(top);
        }
        /* istanbul ignore next should not happen */
        yield* this.pop();
    }
    peek(n) {
        return this.stack[this.stack.length - n];
    }
    *pop(error) {
        const token = error ?? this.stack.pop();
        /* istanbul ignore if should not happen */
        if (!token) {
            const message = 'Tried to pop an empty stack';
            yield { type: 'error', offset: this.offset, source: '', message };
        }
        else if (this.stack.length === 0) {
            yield token;
        }
        else {
            const top = this.peek(1);
            if (token.type === 'block-scalar') {
                // Block scalars use their parent rather than header indent
                token.indent = 'indent' in top ? top.indent : 0;
            }
            else if (token.type === 'flow-collection' && top.type === 'document') {
                // Ignore all indent for top-level flow collections
                token.indent = 0;
            }
            if (token.type === 'flow-collection')
                fixFlowSeqItems(token);
            switch (top.type) {
                case 'document':
                    top.value = token;
                    break;
                case 'block-scalar':
                    top.props.push(token); // error
                    break;
                case 'block-map': {
                    const it = top.items[top.items.length - 1];
                    if (it.value) {
                        top.items.push({ start: [], key: token, sep: [] });
                        this.onKeyLine = true;
                        return;
                    }
                    else if (it.sep) {
                        it.value = token;
                    }
                    else {
                        Object.assign(it, { key: token, sep: [] });
                        this.onKeyLine = !it.explicitKey;
                        return;
                    }
                    break;
                }
                case 'block-seq': {
                    const it = top.items[top.items.length - 1];
                    if (it.value)
                        top.items.push({ start: [], value: token });
                    else
                        it.value = token;
                    break;
                }
                case 'flow-collection': {
                    const it = top.items[top.items.length - 1];
                    if (!it || it.value)
                        top.items.push({ start: [], key: token, sep: [] });
                    else if (it.sep)
                        it.value = token;
                    else
                        Object.assign(it, { key: token, sep: [] });
                    return;
                }
                /* istanbul ignore next should not happen */
                default:
                    yield* this.pop();
                    yield* this.pop(token);
            }
            if ((top.type === 'document' ||
                top.type === 'block-map' ||
                top.type === 'block-seq') &&
                (token.type === 'block-map' || token.type === 'block-seq')) {
                const last = token.items[token.items.length - 1];
                if (last &&
                    !last.sep &&
                    !last.value &&
                    last.start.length > 0 &&
                    findNonEmptyIndex(last.start) === -1 &&
                    (token.indent === 0 ||
                        last.start.every(st => st.type !== 'comment' || st.indent < token.indent))) {
                    if (top.type === 'document')
                        top.end = last.start;
                    else
                        top.items.push({ start: last.start });
                    token.items.splice(-1, 1);
                }
            }
        }
    }
    *stream() {
        switch (this.type) {
            case 'directive-line':
                yield { type: 'directive', offset: this.offset, source: this.source };
                return;
            case 'byte-order-mark':
            case 'space':
            case 'comment':
            case 'newline':
                yield this.sourceToken;
                return;
            case 'doc-mode':
            case 'doc-start': {
                const doc = {
                    type: 'document',
                    offset: this.offset,
                    start: []
                };
                if (this.type === 'doc-start')
                    doc.start.push(this.sourceToken);
                this.stack.push(doc);
                return;
            }
        }
        yield {
            type: 'error',
            offset: this.offset,
            message: `Unexpected ${this.type} token in YAML stream`,
            source: this.source
        };
    }
    *document(doc) {
        if (doc.value)
            return yield* this.lineEnd(doc);
        switch (this.type) {
            case 'doc-start': {
                if (findNonEmptyIndex(doc.start) !== -1) {
                    yield* this.pop();
                    yield* this.step();
                }
                else
                    doc.start.push(this.sourceToken);
                return;
            }
            case 'anchor':
            case 'tag':
            case 'space':
            case 'comment':
            case 'newline':
                doc.start.push(this.sourceToken);
                return;
        }
        const bv = this.startBlockValue(doc);
        if (bv)
            this.stack.push(bv);
        else {
            yield {
                type: 'error',
                offset: this.offset,
                message: `Unexpected ${this.type} token in YAML document`,
                source: this.source
            };
        }
    }
    *scalar(scalar) {
        if (this.type === 'map-value-ind') {
            const prev = getPrevProps(this.peek(2));
            const start = getFirstKeyStartProps(prev);
            let sep;
            if (scalar.end) {
                sep = scalar.end;
                sep.push(this.sourceToken);
                delete scalar.end;
            }
            else
                sep = [this.sourceToken];
            const map = {
                type: 'block-map',
                offset: scalar.offset,
                indent: scalar.indent,
                items: [{ start, key: scalar, sep }]
            };
            this.onKeyLine = true;
            this.stack[this.stack.length - 1] = map;
        }
        else
            yield* this.lineEnd(scalar);
    }
    *blockScalar(scalar) {
        switch (this.type) {
            case 'space':
            case 'comment':
            case 'newline':
                scalar.props.push(this.sourceToken);
                return;
            case 'scalar':
                scalar.source = this.source;
                // block-scalar source includes trailing newline
                this.atNewLine = true;
                this.indent = 0;
                if (this.onNewLine) {
                    let nl = this.source.indexOf('\n') + 1;
                    while (nl !== 0) {
                        this.onNewLine(this.offset + nl);
                        nl = this.source.indexOf('\n', nl) + 1;
                    }
                }
                yield* this.pop();
                break;
            /* istanbul ignore next should not happen */
            default:
                yield* this.pop();
                yield* this.step();
        }
    }
    *blockMap(map) {
        const it = map.items[map.items.length - 1];
        // it.sep is true-ish if pair already has key or : separator
        switch (this.type) {
            case 'newline':
                this.onKeyLine = false;
                if (it.value) {
                    const end = 'end' in it.value ? it.value.end : undefined;
                    const last = Array.isArray(end) ? end[end.length - 1] : undefined;
                    if (last?.type === 'comment')
                        end?.push(this.sourceToken);
                    else
                        map.items.push({ start: [this.sourceToken] });
                }
                else if (it.sep) {
                    it.sep.push(this.sourceToken);
                }
                else {
                    it.start.push(this.sourceToken);
                }
                return;
            case 'space':
            case 'comment':
                if (it.value) {
                    map.items.push({ start: [this.sourceToken] });
                }
                else if (it.sep) {
                    it.sep.push(this.sourceToken);
                }
                else {
                    if (this.atIndentedComment(it.start, map.indent)) {
                        const prev = map.items[map.items.length - 2];
                        const end = prev?.value?.end;
                        if (Array.isArray(end)) {
                            arrayPushArray(end, it.start);
                            end.push(this.sourceToken);
                            map.items.pop();
                            return;
                        }
                    }
                    it.start.push(this.sourceToken);
                }
                return;
        }
        if (this.indent >= map.indent) {
            const atMapIndent = !this.onKeyLine && this.indent === map.indent;
            const atNextItem = atMapIndent &&
                (it.sep || it.explicitKey) &&
                this.type !== 'seq-item-ind';
            // For empty nodes, assign newline-separated not indented empty tokens to following node
            let start = [];
            if (atNextItem && it.sep && !it.value) {
                const nl = [];
                for (let i = 0; i < it.sep.length; ++i) {
                    const st = it.sep[i];
                    switch (st.type) {
                        case 'newline':
                            nl.push(i);
                            break;
                        case 'space':
                            break;
                        case 'comment':
                            if (st.indent > map.indent)
                                nl.length = 0;
                            break;
                        default:
                            nl.length = 0;
                    }
                }
                if (nl.length >= 2)
                    start = it.sep.splice(nl[1]);
            }
            switch (this.type) {
                case 'anchor':
                case 'tag':
                    if (atNextItem || it.value) {
                        start.push(this.sourceToken);
                        map.items.push({ start });
                        this.onKeyLine = true;
                    }
                    else if (it.sep) {
                        it.sep.push(this.sourceToken);
                    }
                    else {
                        it.start.push(this.sourceToken);
                    }
                    return;
                case 'explicit-key-ind':
                    if (!it.sep && !it.explicitKey) {
                        it.start.push(this.sourceToken);
                        it.explicitKey = true;
                    }
                    else if (atNextItem || it.value) {
                        start.push(this.sourceToken);
                        map.items.push({ start, explicitKey: true });
                    }
                    else {
                        this.stack.push({
                            type: 'block-map',
                            offset: this.offset,
                            indent: this.indent,
                            items: [{ start: [this.sourceToken], explicitKey: true }]
                        });
                    }
                    this.onKeyLine = true;
                    return;
                case 'map-value-ind':
                    if (it.explicitKey) {
                        if (!it.sep) {
                            if (includesToken(it.start, 'newline')) {
                                Object.assign(it, { key: null, sep: [this.sourceToken] });
                            }
                            else {
                                const start = getFirstKeyStartProps(it.start);
                                this.stack.push({
                                    type: 'block-map',
                                    offset: this.offset,
                                    indent: this.indent,
                                    items: [{ start, key: null, sep: [this.sourceToken] }]
                                });
                            }
                        }
                        else if (it.value) {
                            map.items.push({ start: [], key: null, sep: [this.sourceToken] });
                        }
                        else if (includesToken(it.sep, 'map-value-ind')) {
                            this.stack.push({
                                type: 'block-map',
                                offset: this.offset,
                                indent: this.indent,
                                items: [{ start, key: null, sep: [this.sourceToken] }]
                            });
                        }
                        else if (isFlowToken(it.key) &&
                            !includesToken(it.sep, 'newline')) {
                            const start = getFirstKeyStartProps(it.start);
                            const key = it.key;
                            const sep = it.sep;
                            sep.push(this.sourceToken);
                            // @ts-expect-error type guard is wrong here
                            delete it.key;
                            // @ts-expect-error type guard is wrong here
                            delete it.sep;
                            this.stack.push({
                                type: 'block-map',
                                offset: this.offset,
                                indent: this.indent,
                                items: [{ start, key, sep }]
                            });
                        }
                        else if (start.length > 0) {
                            // Not actually at next item
                            it.sep = it.sep.concat(start, this.sourceToken);
                        }
                        else {
                            it.sep.push(this.sourceToken);
                        }
                    }
                    else {
                        if (!it.sep) {
                            Object.assign(it, { key: null, sep: [this.sourceToken] });
                        }
                        else if (it.value || atNextItem) {
                            map.items.push({ start, key: null, sep: [this.sourceToken] });
                        }
                        else if (includesToken(it.sep, 'map-value-ind')) {
                            this.stack.push({
                                type: 'block-map',
                                offset: this.offset,
                                indent: this.indent,
                                items: [{ start: [], key: null, sep: [this.sourceToken] }]
                            });
                        }
                        else {
                            it.sep.push(this.sourceToken);
                        }
                    }
                    this.onKeyLine = true;
                    return;
                case 'alias':
                case 'scalar':
                case 'single-quoted-scalar':
                case 'double-quoted-scalar': {
                    const fs = this.flowScalar(this.type);
                    if (atNextItem || it.value) {
                        map.items.push({ start, key: fs, sep: [] });
                        this.onKeyLine = true;
                    }
                    else if (it.sep) {
                        this.stack.push(fs);
                    }
                    else {
                        Object.assign(it, { key: fs, sep: [] });
                        this.onKeyLine = true;
                    }
                    return;
                }
                default: {
                    const bv = this.startBlockValue(map);
                    if (bv) {
                        if (bv.type === 'block-seq') {
                            if (!it.explicitKey &&
                                it.sep &&
                                !includesToken(it.sep, 'newline')) {
                                yield* this.pop({
                                    type: 'error',
                                    offset: this.offset,
                                    message: 'Unexpected block-seq-ind on same line with key',
                                    source: this.source
                                });
                                return;
                            }
                        }
                        else if (atMapIndent) {
                            map.items.push({ start });
                        }
                        this.stack.push(bv);
                        return;
                    }
                }
            }
        }
        yield* this.pop();
        yield* this.step();
    }
    *blockSequence(seq) {
        const it = seq.items[seq.items.length - 1];
        switch (this.type) {
            case 'newline':
                if (it.value) {
                    const end = 'end' in it.value ? it.value.end : undefined;
                    const last = Array.isArray(end) ? end[end.length - 1] : undefined;
                    if (last?.type === 'comment')
                        end?.push(this.sourceToken);
                    else
                        seq.items.push({ start: [this.sourceToken] });
                }
                else
                    it.start.push(this.sourceToken);
                return;
            case 'space':
            case 'comment':
                if (it.value)
                    seq.items.push({ start: [this.sourceToken] });
                else {
                    if (this.atIndentedComment(it.start, seq.indent)) {
                        const prev = seq.items[seq.items.length - 2];
                        const end = prev?.value?.end;
                        if (Array.isArray(end)) {
                            arrayPushArray(end, it.start);
                            end.push(this.sourceToken);
                            seq.items.pop();
                            return;
                        }
                    }
                    it.start.push(this.sourceToken);
                }
                return;
            case 'anchor':
            case 'tag':
                if (it.value || this.indent <= seq.indent)
                    break;
                it.start.push(this.sourceToken);
                return;
            case 'seq-item-ind':
                if (this.indent !== seq.indent)
                    break;
                if (it.value || includesToken(it.start, 'seq-item-ind'))
                    seq.items.push({ start: [this.sourceToken] });
                else
                    it.start.push(this.sourceToken);
                return;
        }
        if (this.indent > seq.indent) {
            const bv = this.startBlockValue(seq);
            if (bv) {
                this.stack.push(bv);
                return;
            }
        }
        yield* this.pop();
        yield* this.step();
    }
    *flowCollection(fc) {
        const it = fc.items[fc.items.length - 1];
        if (this.type === 'flow-error-end') {
            let top;
            do {
                yield* this.pop();
                top = this.peek(1);
            } while (top?.type === 'flow-collection');
        }
        else if (fc.end.length === 0) {
            switch (this.type) {
                case 'comma':
                case 'explicit-key-ind':
                    if (!it || it.sep)
                        fc.items.push({ start: [this.sourceToken] });
                    else
                        it.start.push(this.sourceToken);
                    return;
                case 'map-value-ind':
                    if (!it || it.value)
                        fc.items.push({ start: [], key: null, sep: [this.sourceToken] });
                    else if (it.sep)
                        it.sep.push(this.sourceToken);
                    else
                        Object.assign(it, { key: null, sep: [this.sourceToken] });
                    return;
                case 'space':
                case 'comment':
                case 'newline':
                case 'anchor':
                case 'tag':
                    if (!it || it.value)
                        fc.items.push({ start: [this.sourceToken] });
                    else if (it.sep)
                        it.sep.push(this.sourceToken);
                    else
                        it.start.push(this.sourceToken);
                    return;
                case 'alias':
                case 'scalar':
                case 'single-quoted-scalar':
                case 'double-quoted-scalar': {
                    const fs = this.flowScalar(this.type);
                    if (!it || it.value)
                        fc.items.push({ start: [], key: fs, sep: [] });
                    else if (it.sep)
                        this.stack.push(fs);
                    else
                        Object.assign(it, { key: fs, sep: [] });
                    return;
                }
                case 'flow-map-end':
                case 'flow-seq-end':
                    fc.end.push(this.sourceToken);
                    return;
            }
            const bv = this.startBlockValue(fc);
            /* istanbul ignore else should not happen */
            if (bv)
                this.stack.push(bv);
            else {
                yield* this.pop();
                yield* this.step();
            }
        }
        else {
            const parent = this.peek(2);
            if (parent.type === 'block-map' &&
                ((this.type === 'map-value-ind' && parent.indent === fc.indent) ||
                    (this.type === 'newline' &&
                        !parent.items[parent.items.length - 1].sep))) {
                yield* this.pop();
                yield* this.step();
            }
            else if (this.type === 'map-value-ind' &&
                parent.type !== 'flow-collection') {
                const prev = getPrevProps(parent);
                const start = getFirstKeyStartProps(prev);
                fixFlowSeqItems(fc);
                const sep = fc.end.splice(1, fc.end.length);
                sep.push(this.sourceToken);
                const map = {
                    type: 'block-map',
                    offset: fc.offset,
                    indent: fc.indent,
                    items: [{ start, key: fc, sep }]
                };
                this.onKeyLine = true;
                this.stack[this.stack.length - 1] = map;
            }
            else {
                yield* this.lineEnd(fc);
            }
        }
    }
    flowScalar(type) {
        if (this.onNewLine) {
            let nl = this.source.indexOf('\n') + 1;
            while (nl !== 0) {
                this.onNewLine(this.offset + nl);
                nl = this.source.indexOf('\n', nl) + 1;
            }
        }
        return {
            type,
            offset: this.offset,
            indent: this.indent,
            source: this.source
        };
    }
    startBlockValue(parent) {
        switch (this.type) {
            case 'alias':
            case 'scalar':
            case 'single-quoted-scalar':
            case 'double-quoted-scalar':
                return this.flowScalar(this.type);
            case 'block-scalar-header':
                return {
                    type: 'block-scalar',
                    offset: this.offset,
                    indent: this.indent,
                    props: [this.sourceToken],
                    source: ''
                };
            case 'flow-map-start':
            case 'flow-seq-start':
                return {
                    type: 'flow-collection',
                    offset: this.offset,
                    indent: this.indent,
                    start: this.sourceToken,
                    items: [],
                    end: []
                };
            case 'seq-item-ind':
                return {
                    type: 'block-seq',
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start: [this.sourceToken] }]
                };
            case 'explicit-key-ind': {
                this.onKeyLine = true;
                const prev = getPrevProps(parent);
                const start = getFirstKeyStartProps(prev);
                start.push(this.sourceToken);
                return {
                    type: 'block-map',
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start, explicitKey: true }]
                };
            }
            case 'map-value-ind': {
                this.onKeyLine = true;
                const prev = getPrevProps(parent);
                const start = getFirstKeyStartProps(prev);
                return {
                    type: 'block-map',
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start, key: null, sep: [this.sourceToken] }]
                };
            }
        }
        return null;
    }
    atIndentedComment(start, indent) {
        if (this.type !== 'comment')
            return false;
        if (this.indent <= indent)
            return false;
        return start.every(st => st.type === 'newline' || st.type === 'space');
    }
    *documentEnd(docEnd) {
        if (this.type !== 'doc-mode') {
            if (docEnd.end)
                docEnd.end.push(this.sourceToken);
            else
                docEnd.end = [this.sourceToken];
            if (this.type === 'newline')
                yield* this.pop();
        }
    }
    *lineEnd(token) {
        switch (this.type) {
            case 'comma':
            case 'doc-start':
            case 'doc-end':
            case 'flow-seq-end':
            case 'flow-map-end':
            case 'map-value-ind':
                yield* this.pop();
                yield* this.step();
                break;
            case 'newline':
                this.onKeyLine = false;
            // fallthrough
            case 'space':
            case 'comment':
            default:
                // all other values are errors
                if (token.end)
                    token.end.push(this.sourceToken);
                else
                    token.end = [this.sourceToken];
                if (this.type === 'newline')
                    yield* this.pop();
        }
    }
}

exports.Parser = Parser;


/***/ }),

/***/ 4047:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var composer = __nccwpck_require__(9984);
var Document = __nccwpck_require__(3021);
var errors = __nccwpck_require__(1464);
var log = __nccwpck_require__(7249);
var identity = __nccwpck_require__(1127);
var lineCounter = __nccwpck_require__(6628);
var parser = __nccwpck_require__(3456);

function parseOptions(options) {
    const prettyErrors = options.prettyErrors !== false;
    const lineCounter$1 = options.lineCounter || (prettyErrors && new lineCounter.LineCounter()) || null;
    return { lineCounter: lineCounter$1, prettyErrors };
}
/**
 * Parse the input as a stream of YAML documents.
 *
 * Documents should be separated from each other by `...` or `---` marker lines.
 *
 * @returns If an empty `docs` array is returned, it will be of type
 *   EmptyStream and contain additional stream information. In
 *   TypeScript, you should use `'empty' in docs` as a type guard for it.
 */
function parseAllDocuments(source, options = {}) {
    const { lineCounter, prettyErrors } = parseOptions(options);
    const parser$1 = new parser.Parser(lineCounter?.addNewLine);
    const composer$1 = new composer.Composer(options);
    const docs = Array.from(composer$1.compose(parser$1.parse(source)));
    if (prettyErrors && lineCounter)
        for (const doc of docs) {
            doc.errors.forEach(errors.prettifyError(source, lineCounter));
            doc.warnings.forEach(errors.prettifyError(source, lineCounter));
        }
    if (docs.length > 0)
        return docs;
    return Object.assign([], { empty: true }, composer$1.streamInfo());
}
/** Parse an input string into a single YAML.Document */
function parseDocument(source, options = {}) {
    const { lineCounter, prettyErrors } = parseOptions(options);
    const parser$1 = new parser.Parser(lineCounter?.addNewLine);
    const composer$1 = new composer.Composer(options);
    // `doc` is always set by compose.end(true) at the very latest
    let doc = null;
    for (const _doc of composer$1.compose(parser$1.parse(source), true, source.length)) {
        if (!doc)
            doc = _doc;
        else if (doc.options.logLevel !== 'silent') {
            doc.errors.push(new errors.YAMLParseError(_doc.range.slice(0, 2), 'MULTIPLE_DOCS', 'Source contains multiple documents; please use YAML.parseAllDocuments()'));
            break;
        }
    }
    if (prettyErrors && lineCounter) {
        doc.errors.forEach(errors.prettifyError(source, lineCounter));
        doc.warnings.forEach(errors.prettifyError(source, lineCounter));
    }
    return doc;
}
function parse(src, reviver, options) {
    let _reviver = undefined;
    if (typeof reviver === 'function') {
        _reviver = reviver;
    }
    else if (options === undefined && reviver && typeof reviver === 'object') {
        options = reviver;
    }
    const doc = parseDocument(src, options);
    if (!doc)
        return null;
    doc.warnings.forEach(warning => log.warn(doc.options.logLevel, warning));
    if (doc.errors.length > 0) {
        if (doc.options.logLevel !== 'silent')
            throw doc.errors[0];
        else
            doc.errors = [];
    }
    return doc.toJS(Object.assign({ reviver: _reviver }, options));
}
function stringify(value, replacer, options) {
    let _replacer = null;
    if (typeof replacer === 'function' || Array.isArray(replacer)) {
        _replacer = replacer;
    }
    else if (options === undefined && replacer) {
        options = replacer;
    }
    if (typeof options === 'string')
        options = options.length;
    if (typeof options === 'number') {
        const indent = Math.round(options);
        options = indent < 1 ? undefined : indent > 8 ? { indent: 8 } : { indent };
    }
    if (value === undefined) {
        const { keepUndefined } = options ?? replacer ?? {};
        if (!keepUndefined)
            return undefined;
    }
    if (identity.isDocument(value) && !_replacer)
        return value.toString(options);
    return new Document.Document(value, _replacer, options).toString(options);
}

exports.parse = parse;
exports.parseAllDocuments = parseAllDocuments;
exports.parseDocument = parseDocument;
exports.stringify = stringify;


/***/ }),

/***/ 5840:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var identity = __nccwpck_require__(1127);
var map = __nccwpck_require__(7451);
var seq = __nccwpck_require__(1706);
var string = __nccwpck_require__(6464);
var tags = __nccwpck_require__(18);

const sortMapEntriesByKey = (a, b) => a.key < b.key ? -1 : a.key > b.key ? 1 : 0;
class Schema {
    constructor({ compat, customTags, merge, resolveKnownTags, schema, sortMapEntries, toStringDefaults }) {
        this.compat = Array.isArray(compat)
            ? tags.getTags(compat, 'compat')
            : compat
                ? tags.getTags(null, compat)
                : null;
        this.name = (typeof schema === 'string' && schema) || 'core';
        this.knownTags = resolveKnownTags ? tags.coreKnownTags : {};
        this.tags = tags.getTags(customTags, this.name, merge);
        this.toStringOptions = toStringDefaults ?? null;
        Object.defineProperty(this, identity.MAP, { value: map.map });
        Object.defineProperty(this, identity.SCALAR, { value: string.string });
        Object.defineProperty(this, identity.SEQ, { value: seq.seq });
        // Used by createMap()
        this.sortMapEntries =
            typeof sortMapEntries === 'function'
                ? sortMapEntries
                : sortMapEntries === true
                    ? sortMapEntriesByKey
                    : null;
    }
    clone() {
        const copy = Object.create(Schema.prototype, Object.getOwnPropertyDescriptors(this));
        copy.tags = this.tags.slice();
        return copy;
    }
}

exports.Schema = Schema;


/***/ }),

/***/ 7451:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var identity = __nccwpck_require__(1127);
var YAMLMap = __nccwpck_require__(4454);

const map = {
    collection: 'map',
    default: true,
    nodeClass: YAMLMap.YAMLMap,
    tag: 'tag:yaml.org,2002:map',
    resolve(map, onError) {
        if (!identity.isMap(map))
            onError('Expected a mapping for this tag');
        return map;
    },
    createNode: (schema, obj, ctx) => YAMLMap.YAMLMap.from(schema, obj, ctx)
};

exports.map = map;


/***/ }),

/***/ 3632:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var Scalar = __nccwpck_require__(3301);

const nullTag = {
    identify: value => value == null,
    createNode: () => new Scalar.Scalar(null),
    default: true,
    tag: 'tag:yaml.org,2002:null',
    test: /^(?:~|[Nn]ull|NULL)?$/,
    resolve: () => new Scalar.Scalar(null),
    stringify: ({ source }, ctx) => typeof source === 'string' && nullTag.test.test(source)
        ? source
        : ctx.options.nullStr
};

exports.nullTag = nullTag;


/***/ }),

/***/ 1706:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var identity = __nccwpck_require__(1127);
var YAMLSeq = __nccwpck_require__(2223);

const seq = {
    collection: 'seq',
    default: true,
    nodeClass: YAMLSeq.YAMLSeq,
    tag: 'tag:yaml.org,2002:seq',
    resolve(seq, onError) {
        if (!identity.isSeq(seq))
            onError('Expected a sequence for this tag');
        return seq;
    },
    createNode: (schema, obj, ctx) => YAMLSeq.YAMLSeq.from(schema, obj, ctx)
};

exports.seq = seq;


/***/ }),

/***/ 6464:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var stringifyString = __nccwpck_require__(3069);

const string = {
    identify: value => typeof value === 'string',
    default: true,
    tag: 'tag:yaml.org,2002:str',
    resolve: str => str,
    stringify(item, ctx, onComment, onChompKeep) {
        ctx = Object.assign({ actualString: true }, ctx);
        return stringifyString.stringifyString(item, ctx, onComment, onChompKeep);
    }
};

exports.string = string;


/***/ }),

/***/ 3959:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var Scalar = __nccwpck_require__(3301);

const boolTag = {
    identify: value => typeof value === 'boolean',
    default: true,
    tag: 'tag:yaml.org,2002:bool',
    test: /^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,
    resolve: str => new Scalar.Scalar(str[0] === 't' || str[0] === 'T'),
    stringify({ source, value }, ctx) {
        if (source && boolTag.test.test(source)) {
            const sv = source[0] === 't' || source[0] === 'T';
            if (value === sv)
                return source;
        }
        return value ? ctx.options.trueStr : ctx.options.falseStr;
    }
};

exports.boolTag = boolTag;


/***/ }),

/***/ 8405:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var Scalar = __nccwpck_require__(3301);
var stringifyNumber = __nccwpck_require__(8689);

const floatNaN = {
    identify: value => typeof value === 'number',
    default: true,
    tag: 'tag:yaml.org,2002:float',
    test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
    resolve: str => str.slice(-3).toLowerCase() === 'nan'
        ? NaN
        : str[0] === '-'
            ? Number.NEGATIVE_INFINITY
            : Number.POSITIVE_INFINITY,
    stringify: stringifyNumber.stringifyNumber
};
const floatExp = {
    identify: value => typeof value === 'number',
    default: true,
    tag: 'tag:yaml.org,2002:float',
    format: 'EXP',
    test: /^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
    resolve: str => parseFloat(str),
    stringify(node) {
        const num = Number(node.value);
        return isFinite(num) ? num.toExponential() : stringifyNumber.stringifyNumber(node);
    }
};
const float = {
    identify: value => typeof value === 'number',
    default: true,
    tag: 'tag:yaml.org,2002:float',
    test: /^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
    resolve(str) {
        const node = new Scalar.Scalar(parseFloat(str));
        const dot = str.indexOf('.');
        if (dot !== -1 && str[str.length - 1] === '0')
            node.minFractionDigits = str.length - dot - 1;
        return node;
    },
    stringify: stringifyNumber.stringifyNumber
};

exports.float = float;
exports.floatExp = floatExp;
exports.floatNaN = floatNaN;


/***/ }),

/***/ 9874:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var stringifyNumber = __nccwpck_require__(8689);

const intIdentify = (value) => typeof value === 'bigint' || Number.isInteger(value);
const intResolve = (str, offset, radix, { intAsBigInt }) => (intAsBigInt ? BigInt(str) : parseInt(str.substring(offset), radix));
function intStringify(node, radix, prefix) {
    const { value } = node;
    if (intIdentify(value) && value >= 0)
        return prefix + value.toString(radix);
    return stringifyNumber.stringifyNumber(node);
}
const intOct = {
    identify: value => intIdentify(value) && value >= 0,
    default: true,
    tag: 'tag:yaml.org,2002:int',
    format: 'OCT',
    test: /^0o[0-7]+$/,
    resolve: (str, _onError, opt) => intResolve(str, 2, 8, opt),
    stringify: node => intStringify(node, 8, '0o')
};
const int = {
    identify: intIdentify,
    default: true,
    tag: 'tag:yaml.org,2002:int',
    test: /^[-+]?[0-9]+$/,
    resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt),
    stringify: stringifyNumber.stringifyNumber
};
const intHex = {
    identify: value => intIdentify(value) && value >= 0,
    default: true,
    tag: 'tag:yaml.org,2002:int',
    format: 'HEX',
    test: /^0x[0-9a-fA-F]+$/,
    resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt),
    stringify: node => intStringify(node, 16, '0x')
};

exports.int = int;
exports.intHex = intHex;
exports.intOct = intOct;


/***/ }),

/***/ 896:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var map = __nccwpck_require__(7451);
var _null = __nccwpck_require__(3632);
var seq = __nccwpck_require__(1706);
var string = __nccwpck_require__(6464);
var bool = __nccwpck_require__(3959);
var float = __nccwpck_require__(8405);
var int = __nccwpck_require__(9874);

const schema = [
    map.map,
    seq.seq,
    string.string,
    _null.nullTag,
    bool.boolTag,
    int.intOct,
    int.int,
    int.intHex,
    float.floatNaN,
    float.floatExp,
    float.float
];

exports.schema = schema;


/***/ }),

/***/ 3559:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var Scalar = __nccwpck_require__(3301);
var map = __nccwpck_require__(7451);
var seq = __nccwpck_require__(1706);

function intIdentify(value) {
    return typeof value === 'bigint' || Number.isInteger(value);
}
const stringifyJSON = ({ value }) => JSON.stringify(value);
const jsonScalars = [
    {
        identify: value => typeof value === 'string',
        default: true,
        tag: 'tag:yaml.org,2002:str',
        resolve: str => str,
        stringify: stringifyJSON
    },
    {
        identify: value => value == null,
        createNode: () => new Scalar.Scalar(null),
        default: true,
        tag: 'tag:yaml.org,2002:null',
        test: /^null$/,
        resolve: () => null,
        stringify: stringifyJSON
    },
    {
        identify: value => typeof value === 'boolean',
        default: true,
        tag: 'tag:yaml.org,2002:bool',
        test: /^true$|^false$/,
        resolve: str => str === 'true',
        stringify: stringifyJSON
    },
    {
        identify: intIdentify,
        default: true,
        tag: 'tag:yaml.org,2002:int',
        test: /^-?(?:0|[1-9][0-9]*)$/,
        resolve: (str, _onError, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str, 10),
        stringify: ({ value }) => intIdentify(value) ? value.toString() : JSON.stringify(value)
    },
    {
        identify: value => typeof value === 'number',
        default: true,
        tag: 'tag:yaml.org,2002:float',
        test: /^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
        resolve: str => parseFloat(str),
        stringify: stringifyJSON
    }
];
const jsonError = {
    default: true,
    tag: '',
    test: /^/,
    resolve(str, onError) {
        onError(`Unresolved plain scalar ${JSON.stringify(str)}`);
        return str;
    }
};
const schema = [map.map, seq.seq].concat(jsonScalars, jsonError);

exports.schema = schema;


/***/ }),

/***/ 18:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var map = __nccwpck_require__(7451);
var _null = __nccwpck_require__(3632);
var seq = __nccwpck_require__(1706);
var string = __nccwpck_require__(6464);
var bool = __nccwpck_require__(3959);
var float = __nccwpck_require__(8405);
var int = __nccwpck_require__(9874);
var schema = __nccwpck_require__(896);
var schema$1 = __nccwpck_require__(3559);
var binary = __nccwpck_require__(6083);
var merge = __nccwpck_require__(452);
var omap = __nccwpck_require__(303);
var pairs = __nccwpck_require__(8385);
var schema$2 = __nccwpck_require__(5913);
var set = __nccwpck_require__(1528);
var timestamp = __nccwpck_require__(6752);

const schemas = new Map([
    ['core', schema.schema],
    ['failsafe', [map.map, seq.seq, string.string]],
    ['json', schema$1.schema],
    ['yaml11', schema$2.schema],
    ['yaml-1.1', schema$2.schema]
]);
const tagsByName = {
    binary: binary.binary,
    bool: bool.boolTag,
    float: float.float,
    floatExp: float.floatExp,
    floatNaN: float.floatNaN,
    floatTime: timestamp.floatTime,
    int: int.int,
    intHex: int.intHex,
    intOct: int.intOct,
    intTime: timestamp.intTime,
    map: map.map,
    merge: merge.merge,
    null: _null.nullTag,
    omap: omap.omap,
    pairs: pairs.pairs,
    seq: seq.seq,
    set: set.set,
    timestamp: timestamp.timestamp
};
const coreKnownTags = {
    'tag:yaml.org,2002:binary': binary.binary,
    'tag:yaml.org,2002:merge': merge.merge,
    'tag:yaml.org,2002:omap': omap.omap,
    'tag:yaml.org,2002:pairs': pairs.pairs,
    'tag:yaml.org,2002:set': set.set,
    'tag:yaml.org,2002:timestamp': timestamp.timestamp
};
function getTags(customTags, schemaName, addMergeTag) {
    const schemaTags = schemas.get(schemaName);
    if (schemaTags && !customTags) {
        return addMergeTag && !schemaTags.includes(merge.merge)
            ? schemaTags.concat(merge.merge)
            : schemaTags.slice();
    }
    let tags = schemaTags;
    if (!tags) {
        if (Array.isArray(customTags))
            tags = [];
        else {
            const keys = Array.from(schemas.keys())
                .filter(key => key !== 'yaml11')
                .map(key => JSON.stringify(key))
                .join(', ');
            throw new Error(`Unknown schema "${schemaName}"; use one of ${keys} or define customTags array`);
        }
    }
    if (Array.isArray(customTags)) {
        for (const tag of customTags)
            tags = tags.concat(tag);
    }
    else if (typeof customTags === 'function') {
        tags = customTags(tags.slice());
    }
    if (addMergeTag)
        tags = tags.concat(merge.merge);
    return tags.reduce((tags, tag) => {
        const tagObj = typeof tag === 'string' ? tagsByName[tag] : tag;
        if (!tagObj) {
            const tagName = JSON.stringify(tag);
            const keys = Object.keys(tagsByName)
                .map(key => JSON.stringify(key))
                .join(', ');
            throw new Error(`Unknown custom tag ${tagName}; use one of ${keys}`);
        }
        if (!tags.includes(tagObj))
            tags.push(tagObj);
        return tags;
    }, []);
}

exports.coreKnownTags = coreKnownTags;
exports.getTags = getTags;


/***/ }),

/***/ 6083:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var node_buffer = __nccwpck_require__(181);
var Scalar = __nccwpck_require__(3301);
var stringifyString = __nccwpck_require__(3069);

const binary = {
    identify: value => value instanceof Uint8Array, // Buffer inherits from Uint8Array
    default: false,
    tag: 'tag:yaml.org,2002:binary',
    /**
     * Returns a Buffer in node and an Uint8Array in browsers
     *
     * To use the resulting buffer as an image, you'll want to do something like:
     *
     *   const blob = new Blob([buffer], { type: 'image/jpeg' })
     *   document.querySelector('#photo').src = URL.createObjectURL(blob)
     */
    resolve(src, onError) {
        if (typeof node_buffer.Buffer === 'function') {
            return node_buffer.Buffer.from(src, 'base64');
        }
        else if (typeof atob === 'function') {
            // On IE 11, atob() can't handle newlines
            const str = atob(src.replace(/[\n\r]/g, ''));
            const buffer = new Uint8Array(str.length);
            for (let i = 0; i < str.length; ++i)
                buffer[i] = str.charCodeAt(i);
            return buffer;
        }
        else {
            onError('This environment does not support reading binary tags; either Buffer or atob is required');
            return src;
        }
    },
    stringify({ comment, type, value }, ctx, onComment, onChompKeep) {
        if (!value)
            return '';
        const buf = value; // checked earlier by binary.identify()
        let str;
        if (typeof node_buffer.Buffer === 'function') {
            str =
                buf instanceof node_buffer.Buffer
                    ? buf.toString('base64')
                    : node_buffer.Buffer.from(buf.buffer).toString('base64');
        }
        else if (typeof btoa === 'function') {
            let s = '';
            for (let i = 0; i < buf.length; ++i)
                s += String.fromCharCode(buf[i]);
            str = btoa(s);
        }
        else {
            throw new Error('This environment does not support writing binary tags; either Buffer or btoa is required');
        }
        type ?? (type = Scalar.Scalar.BLOCK_LITERAL);
        if (type !== Scalar.Scalar.QUOTE_DOUBLE) {
            const lineWidth = Math.max(ctx.options.lineWidth - ctx.indent.length, ctx.options.minContentWidth);
            const n = Math.ceil(str.length / lineWidth);
            const lines = new Array(n);
            for (let i = 0, o = 0; i < n; ++i, o += lineWidth) {
                lines[i] = str.substr(o, lineWidth);
            }
            str = lines.join(type === Scalar.Scalar.BLOCK_LITERAL ? '\n' : ' ');
        }
        return stringifyString.stringifyString({ comment, type, value: str }, ctx, onComment, onChompKeep);
    }
};

exports.binary = binary;


/***/ }),

/***/ 8398:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var Scalar = __nccwpck_require__(3301);

function boolStringify({ value, source }, ctx) {
    const boolObj = value ? trueTag : falseTag;
    if (source && boolObj.test.test(source))
        return source;
    return value ? ctx.options.trueStr : ctx.options.falseStr;
}
const trueTag = {
    identify: value => value === true,
    default: true,
    tag: 'tag:yaml.org,2002:bool',
    test: /^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,
    resolve: () => new Scalar.Scalar(true),
    stringify: boolStringify
};
const falseTag = {
    identify: value => value === false,
    default: true,
    tag: 'tag:yaml.org,2002:bool',
    test: /^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
    resolve: () => new Scalar.Scalar(false),
    stringify: boolStringify
};

exports.falseTag = falseTag;
exports.trueTag = trueTag;


/***/ }),

/***/ 5782:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var Scalar = __nccwpck_require__(3301);
var stringifyNumber = __nccwpck_require__(8689);

const floatNaN = {
    identify: value => typeof value === 'number',
    default: true,
    tag: 'tag:yaml.org,2002:float',
    test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
    resolve: (str) => str.slice(-3).toLowerCase() === 'nan'
        ? NaN
        : str[0] === '-'
            ? Number.NEGATIVE_INFINITY
            : Number.POSITIVE_INFINITY,
    stringify: stringifyNumber.stringifyNumber
};
const floatExp = {
    identify: value => typeof value === 'number',
    default: true,
    tag: 'tag:yaml.org,2002:float',
    format: 'EXP',
    test: /^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
    resolve: (str) => parseFloat(str.replace(/_/g, '')),
    stringify(node) {
        const num = Number(node.value);
        return isFinite(num) ? num.toExponential() : stringifyNumber.stringifyNumber(node);
    }
};
const float = {
    identify: value => typeof value === 'number',
    default: true,
    tag: 'tag:yaml.org,2002:float',
    test: /^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,
    resolve(str) {
        const node = new Scalar.Scalar(parseFloat(str.replace(/_/g, '')));
        const dot = str.indexOf('.');
        if (dot !== -1) {
            const f = str.substring(dot + 1).replace(/_/g, '');
            if (f[f.length - 1] === '0')
                node.minFractionDigits = f.length;
        }
        return node;
    },
    stringify: stringifyNumber.stringifyNumber
};

exports.float = float;
exports.floatExp = floatExp;
exports.floatNaN = floatNaN;


/***/ }),

/***/ 873:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var stringifyNumber = __nccwpck_require__(8689);

const intIdentify = (value) => typeof value === 'bigint' || Number.isInteger(value);
function intResolve(str, offset, radix, { intAsBigInt }) {
    const sign = str[0];
    if (sign === '-' || sign === '+')
        offset += 1;
    str = str.substring(offset).replace(/_/g, '');
    if (intAsBigInt) {
        switch (radix) {
            case 2:
                str = `0b${str}`;
                break;
            case 8:
                str = `0o${str}`;
                break;
            case 16:
                str = `0x${str}`;
                break;
        }
        const n = BigInt(str);
        return sign === '-' ? BigInt(-1) * n : n;
    }
    const n = parseInt(str, radix);
    return sign === '-' ? -1 * n : n;
}
function intStringify(node, radix, prefix) {
    const { value } = node;
    if (intIdentify(value)) {
        const str = value.toString(radix);
        return value < 0 ? '-' + prefix + str.substr(1) : prefix + str;
    }
    return stringifyNumber.stringifyNumber(node);
}
const intBin = {
    identify: intIdentify,
    default: true,
    tag: 'tag:yaml.org,2002:int',
    format: 'BIN',
    test: /^[-+]?0b[0-1_]+$/,
    resolve: (str, _onError, opt) => intResolve(str, 2, 2, opt),
    stringify: node => intStringify(node, 2, '0b')
};
const intOct = {
    identify: intIdentify,
    default: true,
    tag: 'tag:yaml.org,2002:int',
    format: 'OCT',
    test: /^[-+]?0[0-7_]+$/,
    resolve: (str, _onError, opt) => intResolve(str, 1, 8, opt),
    stringify: node => intStringify(node, 8, '0')
};
const int = {
    identify: intIdentify,
    default: true,
    tag: 'tag:yaml.org,2002:int',
    test: /^[-+]?[0-9][0-9_]*$/,
    resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt),
    stringify: stringifyNumber.stringifyNumber
};
const intHex = {
    identify: intIdentify,
    default: true,
    tag: 'tag:yaml.org,2002:int',
    format: 'HEX',
    test: /^[-+]?0x[0-9a-fA-F_]+$/,
    resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt),
    stringify: node => intStringify(node, 16, '0x')
};

exports.int = int;
exports.intBin = intBin;
exports.intHex = intHex;
exports.intOct = intOct;


/***/ }),

/***/ 452:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var identity = __nccwpck_require__(1127);
var Scalar = __nccwpck_require__(3301);

// If the value associated with a merge key is a single mapping node, each of
// its key/value pairs is inserted into the current mapping, unless the key
// already exists in it. If the value associated with the merge key is a
// sequence, then this sequence is expected to contain mapping nodes and each
// of these nodes is merged in turn according to its order in the sequence.
// Keys in mapping nodes earlier in the sequence override keys specified in
// later mapping nodes. -- http://yaml.org/type/merge.html
const MERGE_KEY = '<<';
const merge = {
    identify: value => value === MERGE_KEY ||
        (typeof value === 'symbol' && value.description === MERGE_KEY),
    default: 'key',
    tag: 'tag:yaml.org,2002:merge',
    test: /^<<$/,
    resolve: () => Object.assign(new Scalar.Scalar(Symbol(MERGE_KEY)), {
        addToJSMap: addMergeToJSMap
    }),
    stringify: () => MERGE_KEY
};
const isMergeKey = (ctx, key) => (merge.identify(key) ||
    (identity.isScalar(key) &&
        (!key.type || key.type === Scalar.Scalar.PLAIN) &&
        merge.identify(key.value))) &&
    ctx?.doc.schema.tags.some(tag => tag.tag === merge.tag && tag.default);
function addMergeToJSMap(ctx, map, value) {
    const source = resolveAliasValue(ctx, value);
    if (identity.isSeq(source))
        for (const it of source.items)
            mergeValue(ctx, map, it);
    else if (Array.isArray(source))
        for (const it of source)
            mergeValue(ctx, map, it);
    else
        mergeValue(ctx, map, source);
}
function mergeValue(ctx, map, value) {
    const source = resolveAliasValue(ctx, value);
    if (!identity.isMap(source))
        throw new Error('Merge sources must be maps or map aliases');
    const srcMap = source.toJSON(null, ctx, Map);
    for (const [key, value] of srcMap) {
        if (map instanceof Map) {
            if (!map.has(key))
                map.set(key, value);
        }
        else if (map instanceof Set) {
            map.add(key);
        }
        else if (!Object.prototype.hasOwnProperty.call(map, key)) {
            Object.defineProperty(map, key, {
                value,
                writable: true,
                enumerable: true,
                configurable: true
            });
        }
    }
    return map;
}
function resolveAliasValue(ctx, value) {
    return ctx && identity.isAlias(value) ? value.resolve(ctx.doc, ctx) : value;
}

exports.addMergeToJSMap = addMergeToJSMap;
exports.isMergeKey = isMergeKey;
exports.merge = merge;


/***/ }),

/***/ 303:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var identity = __nccwpck_require__(1127);
var toJS = __nccwpck_require__(4043);
var YAMLMap = __nccwpck_require__(4454);
var YAMLSeq = __nccwpck_require__(2223);
var pairs = __nccwpck_require__(8385);

class YAMLOMap extends YAMLSeq.YAMLSeq {
    constructor() {
        super();
        this.add = YAMLMap.YAMLMap.prototype.add.bind(this);
        this.delete = YAMLMap.YAMLMap.prototype.delete.bind(this);
        this.get = YAMLMap.YAMLMap.prototype.get.bind(this);
        this.has = YAMLMap.YAMLMap.prototype.has.bind(this);
        this.set = YAMLMap.YAMLMap.prototype.set.bind(this);
        this.tag = YAMLOMap.tag;
    }
    /**
     * If `ctx` is given, the return type is actually `Map<unknown, unknown>`,
     * but TypeScript won't allow widening the signature of a child method.
     */
    toJSON(_, ctx) {
        if (!ctx)
            return super.toJSON(_);
        const map = new Map();
        if (ctx?.onCreate)
            ctx.onCreate(map);
        for (const pair of this.items) {
            let key, value;
            if (identity.isPair(pair)) {
                key = toJS.toJS(pair.key, '', ctx);
                value = toJS.toJS(pair.value, key, ctx);
            }
            else {
                key = toJS.toJS(pair, '', ctx);
            }
            if (map.has(key))
                throw new Error('Ordered maps must not include duplicate keys');
            map.set(key, value);
        }
        return map;
    }
    static from(schema, iterable, ctx) {
        const pairs$1 = pairs.createPairs(schema, iterable, ctx);
        const omap = new this();
        omap.items = pairs$1.items;
        return omap;
    }
}
YAMLOMap.tag = 'tag:yaml.org,2002:omap';
const omap = {
    collection: 'seq',
    identify: value => value instanceof Map,
    nodeClass: YAMLOMap,
    default: false,
    tag: 'tag:yaml.org,2002:omap',
    resolve(seq, onError) {
        const pairs$1 = pairs.resolvePairs(seq, onError);
        const seenKeys = [];
        for (const { key } of pairs$1.items) {
            if (identity.isScalar(key)) {
                if (seenKeys.includes(key.value)) {
                    onError(`Ordered maps must not include duplicate keys: ${key.value}`);
                }
                else {
                    seenKeys.push(key.value);
                }
            }
        }
        return Object.assign(new YAMLOMap(), pairs$1);
    },
    createNode: (schema, iterable, ctx) => YAMLOMap.from(schema, iterable, ctx)
};

exports.YAMLOMap = YAMLOMap;
exports.omap = omap;


/***/ }),

/***/ 8385:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var identity = __nccwpck_require__(1127);
var Pair = __nccwpck_require__(7165);
var Scalar = __nccwpck_require__(3301);
var YAMLSeq = __nccwpck_require__(2223);

function resolvePairs(seq, onError) {
    if (identity.isSeq(seq)) {
        for (let i = 0; i < seq.items.length; ++i) {
            let item = seq.items[i];
            if (identity.isPair(item))
                continue;
            else if (identity.isMap(item)) {
                if (item.items.length > 1)
                    onError('Each pair must have its own sequence indicator');
                const pair = item.items[0] || new Pair.Pair(new Scalar.Scalar(null));
                if (item.commentBefore)
                    pair.key.commentBefore = pair.key.commentBefore
                        ? `${item.commentBefore}\n${pair.key.commentBefore}`
                        : item.commentBefore;
                if (item.comment) {
                    const cn = pair.value ?? pair.key;
                    cn.comment = cn.comment
                        ? `${item.comment}\n${cn.comment}`
                        : item.comment;
                }
                item = pair;
            }
            seq.items[i] = identity.isPair(item) ? item : new Pair.Pair(item);
        }
    }
    else
        onError('Expected a sequence for this tag');
    return seq;
}
function createPairs(schema, iterable, ctx) {
    const { replacer } = ctx;
    const pairs = new YAMLSeq.YAMLSeq(schema);
    pairs.tag = 'tag:yaml.org,2002:pairs';
    let i = 0;
    if (iterable && Symbol.iterator in Object(iterable))
        for (let it of iterable) {
            if (typeof replacer === 'function')
                it = replacer.call(iterable, String(i++), it);
            let key, value;
            if (Array.isArray(it)) {
                if (it.length === 2) {
                    key = it[0];
                    value = it[1];
                }
                else
                    throw new TypeError(`Expected [key, value] tuple: ${it}`);
            }
            else if (it && it instanceof Object) {
                const keys = Object.keys(it);
                if (keys.length === 1) {
                    key = keys[0];
                    value = it[key];
                }
                else {
                    throw new TypeError(`Expected tuple with one key, not ${keys.length} keys`);
                }
            }
            else {
                key = it;
            }
            pairs.items.push(Pair.createPair(key, value, ctx));
        }
    return pairs;
}
const pairs = {
    collection: 'seq',
    default: false,
    tag: 'tag:yaml.org,2002:pairs',
    resolve: resolvePairs,
    createNode: createPairs
};

exports.createPairs = createPairs;
exports.pairs = pairs;
exports.resolvePairs = resolvePairs;


/***/ }),

/***/ 5913:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var map = __nccwpck_require__(7451);
var _null = __nccwpck_require__(3632);
var seq = __nccwpck_require__(1706);
var string = __nccwpck_require__(6464);
var binary = __nccwpck_require__(6083);
var bool = __nccwpck_require__(8398);
var float = __nccwpck_require__(5782);
var int = __nccwpck_require__(873);
var merge = __nccwpck_require__(452);
var omap = __nccwpck_require__(303);
var pairs = __nccwpck_require__(8385);
var set = __nccwpck_require__(1528);
var timestamp = __nccwpck_require__(6752);

const schema = [
    map.map,
    seq.seq,
    string.string,
    _null.nullTag,
    bool.trueTag,
    bool.falseTag,
    int.intBin,
    int.intOct,
    int.int,
    int.intHex,
    float.floatNaN,
    float.floatExp,
    float.float,
    binary.binary,
    merge.merge,
    omap.omap,
    pairs.pairs,
    set.set,
    timestamp.intTime,
    timestamp.floatTime,
    timestamp.timestamp
];

exports.schema = schema;


/***/ }),

/***/ 1528:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var identity = __nccwpck_require__(1127);
var Pair = __nccwpck_require__(7165);
var YAMLMap = __nccwpck_require__(4454);

class YAMLSet extends YAMLMap.YAMLMap {
    constructor(schema) {
        super(schema);
        this.tag = YAMLSet.tag;
    }
    add(key) {
        let pair;
        if (identity.isPair(key))
            pair = key;
        else if (key &&
            typeof key === 'object' &&
            'key' in key &&
            'value' in key &&
            key.value === null)
            pair = new Pair.Pair(key.key, null);
        else
            pair = new Pair.Pair(key, null);
        const prev = YAMLMap.findPair(this.items, pair.key);
        if (!prev)
            this.items.push(pair);
    }
    /**
     * If `keepPair` is `true`, returns the Pair matching `key`.
     * Otherwise, returns the value of that Pair's key.
     */
    get(key, keepPair) {
        const pair = YAMLMap.findPair(this.items, key);
        return !keepPair && identity.isPair(pair)
            ? identity.isScalar(pair.key)
                ? pair.key.value
                : pair.key
            : pair;
    }
    set(key, value) {
        if (typeof value !== 'boolean')
            throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof value}`);
        const prev = YAMLMap.findPair(this.items, key);
        if (prev && !value) {
            this.items.splice(this.items.indexOf(prev), 1);
        }
        else if (!prev && value) {
            this.items.push(new Pair.Pair(key));
        }
    }
    toJSON(_, ctx) {
        return super.toJSON(_, ctx, Set);
    }
    toString(ctx, onComment, onChompKeep) {
        if (!ctx)
            return JSON.stringify(this);
        if (this.hasAllNullValues(true))
            return super.toString(Object.assign({}, ctx, { allNullValues: true }), onComment, onChompKeep);
        else
            throw new Error('Set items must all have null values');
    }
    static from(schema, iterable, ctx) {
        const { replacer } = ctx;
        const set = new this(schema);
        if (iterable && Symbol.iterator in Object(iterable))
            for (let value of iterable) {
                if (typeof replacer === 'function')
                    value = replacer.call(iterable, value, value);
                set.items.push(Pair.createPair(value, null, ctx));
            }
        return set;
    }
}
YAMLSet.tag = 'tag:yaml.org,2002:set';
const set = {
    collection: 'map',
    identify: value => value instanceof Set,
    nodeClass: YAMLSet,
    default: false,
    tag: 'tag:yaml.org,2002:set',
    createNode: (schema, iterable, ctx) => YAMLSet.from(schema, iterable, ctx),
    resolve(map, onError) {
        if (identity.isMap(map)) {
            if (map.hasAllNullValues(true))
                return Object.assign(new YAMLSet(), map);
            else
                onError('Set items must all have null values');
        }
        else
            onError('Expected a mapping for this tag');
        return map;
    }
};

exports.YAMLSet = YAMLSet;
exports.set = set;


/***/ }),

/***/ 6752:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var stringifyNumber = __nccwpck_require__(8689);

/** Internal types handle bigint as number, because TS can't figure it out. */
function parseSexagesimal(str, asBigInt) {
    const sign = str[0];
    const parts = sign === '-' || sign === '+' ? str.substring(1) : str;
    const num = (n) => asBigInt ? BigInt(n) : Number(n);
    const res = parts
        .replace(/_/g, '')
        .split(':')
        .reduce((res, p) => res * num(60) + num(p), num(0));
    return (sign === '-' ? num(-1) * res : res);
}
/**
 * hhhh:mm:ss.sss
 *
 * Internal types handle bigint as number, because TS can't figure it out.
 */
function stringifySexagesimal(node) {
    let { value } = node;
    let num = (n) => n;
    if (typeof value === 'bigint')
        num = n => BigInt(n);
    else if (isNaN(value) || !isFinite(value))
        return stringifyNumber.stringifyNumber(node);
    let sign = '';
    if (value < 0) {
        sign = '-';
        value *= num(-1);
    }
    const _60 = num(60);
    const parts = [value % _60]; // seconds, including ms
    if (value < 60) {
        parts.unshift(0); // at least one : is required
    }
    else {
        value = (value - parts[0]) / _60;
        parts.unshift(value % _60); // minutes
        if (value >= 60) {
            value = (value - parts[0]) / _60;
            parts.unshift(value); // hours
        }
    }
    return (sign +
        parts
            .map(n => String(n).padStart(2, '0'))
            .join(':')
            .replace(/000000\d*$/, '') // % 60 may introduce error
    );
}
const intTime = {
    identify: value => typeof value === 'bigint' || Number.isInteger(value),
    default: true,
    tag: 'tag:yaml.org,2002:int',
    format: 'TIME',
    test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,
    resolve: (str, _onError, { intAsBigInt }) => parseSexagesimal(str, intAsBigInt),
    stringify: stringifySexagesimal
};
const floatTime = {
    identify: value => typeof value === 'number',
    default: true,
    tag: 'tag:yaml.org,2002:float',
    format: 'TIME',
    test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,
    resolve: str => parseSexagesimal(str, false),
    stringify: stringifySexagesimal
};
const timestamp = {
    identify: value => value instanceof Date,
    default: true,
    tag: 'tag:yaml.org,2002:timestamp',
    // If the time zone is omitted, the timestamp is assumed to be specified in UTC. The time part
    // may be omitted altogether, resulting in a date format. In such a case, the time part is
    // assumed to be 00:00:00Z (start of day, UTC).
    test: RegExp('^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})' + // YYYY-Mm-Dd
        '(?:' + // time is optional
        '(?:t|T|[ \\t]+)' + // t | T | whitespace
        '([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)' + // Hh:Mm:Ss(.ss)?
        '(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?' + // Z | +5 | -03:30
        ')?$'),
    resolve(str) {
        const match = str.match(timestamp.test);
        if (!match)
            throw new Error('!!timestamp expects a date, starting with yyyy-mm-dd');
        const [, year, month, day, hour, minute, second] = match.map(Number);
        const millisec = match[7] ? Number((match[7] + '00').substr(1, 3)) : 0;
        let date = Date.UTC(year, month - 1, day, hour || 0, minute || 0, second || 0, millisec);
        const tz = match[8];
        if (tz && tz !== 'Z') {
            let d = parseSexagesimal(tz, false);
            if (Math.abs(d) < 30)
                d *= 60;
            date -= 60000 * d;
        }
        return new Date(date);
    },
    stringify: ({ value }) => value?.toISOString().replace(/(T00:00:00)?\.000Z$/, '') ?? ''
};

exports.floatTime = floatTime;
exports.intTime = intTime;
exports.timestamp = timestamp;


/***/ }),

/***/ 4475:
/***/ ((__unused_webpack_module, exports) => {



const FOLD_FLOW = 'flow';
const FOLD_BLOCK = 'block';
const FOLD_QUOTED = 'quoted';
/**
 * Tries to keep input at up to `lineWidth` characters, splitting only on spaces
 * not followed by newlines or spaces unless `mode` is `'quoted'`. Lines are
 * terminated with `\n` and started with `indent`.
 */
function foldFlowLines(text, indent, mode = 'flow', { indentAtStart, lineWidth = 80, minContentWidth = 20, onFold, onOverflow } = {}) {
    if (!lineWidth || lineWidth < 0)
        return text;
    if (lineWidth < minContentWidth)
        minContentWidth = 0;
    const endStep = Math.max(1 + minContentWidth, 1 + lineWidth - indent.length);
    if (text.length <= endStep)
        return text;
    const folds = [];
    const escapedFolds = {};
    let end = lineWidth - indent.length;
    if (typeof indentAtStart === 'number') {
        if (indentAtStart > lineWidth - Math.max(2, minContentWidth))
            folds.push(0);
        else
            end = lineWidth - indentAtStart;
    }
    let split = undefined;
    let prev = undefined;
    let overflow = false;
    let i = -1;
    let escStart = -1;
    let escEnd = -1;
    if (mode === FOLD_BLOCK) {
        i = consumeMoreIndentedLines(text, i, indent.length);
        if (i !== -1)
            end = i + endStep;
    }
    for (let ch; (ch = text[(i += 1)]);) {
        if (mode === FOLD_QUOTED && ch === '\\') {
            escStart = i;
            switch (text[i + 1]) {
                case 'x':
                    i += 3;
                    break;
                case 'u':
                    i += 5;
                    break;
                case 'U':
                    i += 9;
                    break;
                default:
                    i += 1;
            }
            escEnd = i;
        }
        if (ch === '\n') {
            if (mode === FOLD_BLOCK)
                i = consumeMoreIndentedLines(text, i, indent.length);
            end = i + indent.length + endStep;
            split = undefined;
        }
        else {
            if (ch === ' ' &&
                prev &&
                prev !== ' ' &&
                prev !== '\n' &&
                prev !== '\t') {
                // space surrounded by non-space can be replaced with newline + indent
                const next = text[i + 1];
                if (next && next !== ' ' && next !== '\n' && next !== '\t')
                    split = i;
            }
            if (i >= end) {
                if (split) {
                    folds.push(split);
                    end = split + endStep;
                    split = undefined;
                }
                else if (mode === FOLD_QUOTED) {
                    // white-space collected at end may stretch past lineWidth
                    while (prev === ' ' || prev === '\t') {
                        prev = ch;
                        ch = text[(i += 1)];
                        overflow = true;
                    }
                    // Account for newline escape, but don't break preceding escape
                    const j = i > escEnd + 1 ? i - 2 : escStart - 1;
                    // Bail out if lineWidth & minContentWidth are shorter than an escape string
                    if (escapedFolds[j])
                        return text;
                    folds.push(j);
                    escapedFolds[j] = true;
                    end = j + endStep;
                    split = undefined;
                }
                else {
                    overflow = true;
                }
            }
        }
        prev = ch;
    }
    if (overflow && onOverflow)
        onOverflow();
    if (folds.length === 0)
        return text;
    if (onFold)
        onFold();
    let res = text.slice(0, folds[0]);
    for (let i = 0; i < folds.length; ++i) {
        const fold = folds[i];
        const end = folds[i + 1] || text.length;
        if (fold === 0)
            res = `\n${indent}${text.slice(0, end)}`;
        else {
            if (mode === FOLD_QUOTED && escapedFolds[fold])
                res += `${text[fold]}\\`;
            res += `\n${indent}${text.slice(fold + 1, end)}`;
        }
    }
    return res;
}
/**
 * Presumes `i + 1` is at the start of a line
 * @returns index of last newline in more-indented block
 */
function consumeMoreIndentedLines(text, i, indent) {
    let end = i;
    let start = i + 1;
    let ch = text[start];
    while (ch === ' ' || ch === '\t') {
        if (i < start + indent) {
            ch = text[++i];
        }
        else {
            do {
                ch = text[++i];
            } while (ch && ch !== '\n');
            end = i;
            start = i + 1;
            ch = text[start];
        }
    }
    return end;
}

exports.FOLD_BLOCK = FOLD_BLOCK;
exports.FOLD_FLOW = FOLD_FLOW;
exports.FOLD_QUOTED = FOLD_QUOTED;
exports.foldFlowLines = foldFlowLines;


/***/ }),

/***/ 2148:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var anchors = __nccwpck_require__(1596);
var identity = __nccwpck_require__(1127);
var stringifyComment = __nccwpck_require__(9799);
var stringifyString = __nccwpck_require__(3069);

function createStringifyContext(doc, options) {
    const opt = Object.assign({
        blockQuote: true,
        commentString: stringifyComment.stringifyComment,
        defaultKeyType: null,
        defaultStringType: 'PLAIN',
        directives: null,
        doubleQuotedAsJSON: false,
        doubleQuotedMinMultiLineLength: 40,
        falseStr: 'false',
        flowCollectionPadding: true,
        indentSeq: true,
        lineWidth: 80,
        minContentWidth: 20,
        nullStr: 'null',
        simpleKeys: false,
        singleQuote: null,
        trailingComma: false,
        trueStr: 'true',
        verifyAliasOrder: true
    }, doc.schema.toStringOptions, options);
    let inFlow;
    switch (opt.collectionStyle) {
        case 'block':
            inFlow = false;
            break;
        case 'flow':
            inFlow = true;
            break;
        default:
            inFlow = null;
    }
    return {
        anchors: new Set(),
        doc,
        flowCollectionPadding: opt.flowCollectionPadding ? ' ' : '',
        indent: '',
        indentStep: typeof opt.indent === 'number' ? ' '.repeat(opt.indent) : '  ',
        inFlow,
        options: opt
    };
}
function getTagObject(tags, item) {
    if (item.tag) {
        const match = tags.filter(t => t.tag === item.tag);
        if (match.length > 0)
            return match.find(t => t.format === item.format) ?? match[0];
    }
    let tagObj = undefined;
    let obj;
    if (identity.isScalar(item)) {
        obj = item.value;
        let match = tags.filter(t => t.identify?.(obj));
        if (match.length > 1) {
            const testMatch = match.filter(t => t.test);
            if (testMatch.length > 0)
                match = testMatch;
        }
        tagObj =
            match.find(t => t.format === item.format) ?? match.find(t => !t.format);
    }
    else {
        obj = item;
        tagObj = tags.find(t => t.nodeClass && obj instanceof t.nodeClass);
    }
    if (!tagObj) {
        const name = obj?.constructor?.name ?? (obj === null ? 'null' : typeof obj);
        throw new Error(`Tag not resolved for ${name} value`);
    }
    return tagObj;
}
// needs to be called before value stringifier to allow for circular anchor refs
function stringifyProps(node, tagObj, { anchors: anchors$1, doc }) {
    if (!doc.directives)
        return '';
    const props = [];
    const anchor = (identity.isScalar(node) || identity.isCollection(node)) && node.anchor;
    if (anchor && anchors.anchorIsValid(anchor)) {
        anchors$1.add(anchor);
        props.push(`&${anchor}`);
    }
    const tag = node.tag ?? (tagObj.default ? null : tagObj.tag);
    if (tag)
        props.push(doc.directives.tagString(tag));
    return props.join(' ');
}
function stringify(item, ctx, onComment, onChompKeep) {
    if (identity.isPair(item))
        return item.toString(ctx, onComment, onChompKeep);
    if (identity.isAlias(item)) {
        if (ctx.doc.directives)
            return item.toString(ctx);
        if (ctx.resolvedAliases?.has(item)) {
            throw new TypeError(`Cannot stringify circular structure without alias nodes`);
        }
        else {
            if (ctx.resolvedAliases)
                ctx.resolvedAliases.add(item);
            else
                ctx.resolvedAliases = new Set([item]);
            item = item.resolve(ctx.doc);
        }
    }
    let tagObj = undefined;
    const node = identity.isNode(item)
        ? item
        : ctx.doc.createNode(item, { onTagObj: o => (tagObj = o) });
    tagObj ?? (tagObj = getTagObject(ctx.doc.schema.tags, node));
    const props = stringifyProps(node, tagObj, ctx);
    if (props.length > 0)
        ctx.indentAtStart = (ctx.indentAtStart ?? 0) + props.length + 1;
    const str = typeof tagObj.stringify === 'function'
        ? tagObj.stringify(node, ctx, onComment, onChompKeep)
        : identity.isScalar(node)
            ? stringifyString.stringifyString(node, ctx, onComment, onChompKeep)
            : node.toString(ctx, onComment, onChompKeep);
    if (!props)
        return str;
    return identity.isScalar(node) || str[0] === '{' || str[0] === '['
        ? `${props} ${str}`
        : `${props}\n${ctx.indent}${str}`;
}

exports.createStringifyContext = createStringifyContext;
exports.stringify = stringify;


/***/ }),

/***/ 1212:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var identity = __nccwpck_require__(1127);
var stringify = __nccwpck_require__(2148);
var stringifyComment = __nccwpck_require__(9799);

function stringifyCollection(collection, ctx, options) {
    const flow = ctx.inFlow ?? collection.flow;
    const stringify = flow ? stringifyFlowCollection : stringifyBlockCollection;
    return stringify(collection, ctx, options);
}
function stringifyBlockCollection({ comment, items }, ctx, { blockItemPrefix, flowChars, itemIndent, onChompKeep, onComment }) {
    const { indent, options: { commentString } } = ctx;
    const itemCtx = Object.assign({}, ctx, { indent: itemIndent, type: null });
    let chompKeep = false; // flag for the preceding node's status
    const lines = [];
    for (let i = 0; i < items.length; ++i) {
        const item = items[i];
        let comment = null;
        if (identity.isNode(item)) {
            if (!chompKeep && item.spaceBefore)
                lines.push('');
            addCommentBefore(ctx, lines, item.commentBefore, chompKeep);
            if (item.comment)
                comment = item.comment;
        }
        else if (identity.isPair(item)) {
            const ik = identity.isNode(item.key) ? item.key : null;
            if (ik) {
                if (!chompKeep && ik.spaceBefore)
                    lines.push('');
                addCommentBefore(ctx, lines, ik.commentBefore, chompKeep);
            }
        }
        chompKeep = false;
        let str = stringify.stringify(item, itemCtx, () => (comment = null), () => (chompKeep = true));
        if (comment)
            str += stringifyComment.lineComment(str, itemIndent, commentString(comment));
        if (chompKeep && comment)
            chompKeep = false;
        lines.push(blockItemPrefix + str);
    }
    let str;
    if (lines.length === 0) {
        str = flowChars.start + flowChars.end;
    }
    else {
        str = lines[0];
        for (let i = 1; i < lines.length; ++i) {
            const line = lines[i];
            str += line ? `\n${indent}${line}` : '\n';
        }
    }
    if (comment) {
        str += '\n' + stringifyComment.indentComment(commentString(comment), indent);
        if (onComment)
            onComment();
    }
    else if (chompKeep && onChompKeep)
        onChompKeep();
    return str;
}
function stringifyFlowCollection({ items }, ctx, { flowChars, itemIndent }) {
    const { indent, indentStep, flowCollectionPadding: fcPadding, options: { commentString } } = ctx;
    itemIndent += indentStep;
    const itemCtx = Object.assign({}, ctx, {
        indent: itemIndent,
        inFlow: true,
        type: null
    });
    let reqNewline = false;
    let linesAtValue = 0;
    const lines = [];
    for (let i = 0; i < items.length; ++i) {
        const item = items[i];
        let comment = null;
        if (identity.isNode(item)) {
            if (item.spaceBefore)
                lines.push('');
            addCommentBefore(ctx, lines, item.commentBefore, false);
            if (item.comment)
                comment = item.comment;
        }
        else if (identity.isPair(item)) {
            const ik = identity.isNode(item.key) ? item.key : null;
            if (ik) {
                if (ik.spaceBefore)
                    lines.push('');
                addCommentBefore(ctx, lines, ik.commentBefore, false);
                if (ik.comment)
                    reqNewline = true;
            }
            const iv = identity.isNode(item.value) ? item.value : null;
            if (iv) {
                if (iv.comment)
                    comment = iv.comment;
                if (iv.commentBefore)
                    reqNewline = true;
            }
            else if (item.value == null && ik?.comment) {
                comment = ik.comment;
            }
        }
        if (comment)
            reqNewline = true;
        let str = stringify.stringify(item, itemCtx, () => (comment = null));
        reqNewline || (reqNewline = lines.length > linesAtValue || str.includes('\n'));
        if (i < items.length - 1) {
            str += ',';
        }
        else if (ctx.options.trailingComma) {
            if (ctx.options.lineWidth > 0) {
                reqNewline || (reqNewline = lines.reduce((sum, line) => sum + line.length + 2, 2) +
                    (str.length + 2) >
                    ctx.options.lineWidth);
            }
            if (reqNewline) {
                str += ',';
            }
        }
        if (comment)
            str += stringifyComment.lineComment(str, itemIndent, commentString(comment));
        lines.push(str);
        linesAtValue = lines.length;
    }
    const { start, end } = flowChars;
    if (lines.length === 0) {
        return start + end;
    }
    else {
        if (!reqNewline) {
            const len = lines.reduce((sum, line) => sum + line.length + 2, 2);
            reqNewline = ctx.options.lineWidth > 0 && len > ctx.options.lineWidth;
        }
        if (reqNewline) {
            let str = start;
            for (const line of lines)
                str += line ? `\n${indentStep}${indent}${line}` : '\n';
            return `${str}\n${indent}${end}`;
        }
        else {
            return `${start}${fcPadding}${lines.join(' ')}${fcPadding}${end}`;
        }
    }
}
function addCommentBefore({ indent, options: { commentString } }, lines, comment, chompKeep) {
    if (comment && chompKeep)
        comment = comment.replace(/^\n+/, '');
    if (comment) {
        const ic = stringifyComment.indentComment(commentString(comment), indent);
        lines.push(ic.trimStart()); // Avoid double indent on first line
    }
}

exports.stringifyCollection = stringifyCollection;


/***/ }),

/***/ 9799:
/***/ ((__unused_webpack_module, exports) => {



/**
 * Stringifies a comment.
 *
 * Empty comment lines are left empty,
 * lines consisting of a single space are replaced by `#`,
 * and all other lines are prefixed with a `#`.
 */
const stringifyComment = (str) => str.replace(/^(?!$)(?: $)?/gm, '#');
function indentComment(comment, indent) {
    if (/^\n+$/.test(comment))
        return comment.substring(1);
    return indent ? comment.replace(/^(?! *$)/gm, indent) : comment;
}
const lineComment = (str, indent, comment) => str.endsWith('\n')
    ? indentComment(comment, indent)
    : comment.includes('\n')
        ? '\n' + indentComment(comment, indent)
        : (str.endsWith(' ') ? '' : ' ') + comment;

exports.indentComment = indentComment;
exports.lineComment = lineComment;
exports.stringifyComment = stringifyComment;


/***/ }),

/***/ 6829:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var identity = __nccwpck_require__(1127);
var stringify = __nccwpck_require__(2148);
var stringifyComment = __nccwpck_require__(9799);

function stringifyDocument(doc, options) {
    const lines = [];
    let hasDirectives = options.directives === true;
    if (options.directives !== false && doc.directives) {
        const dir = doc.directives.toString(doc);
        if (dir) {
            lines.push(dir);
            hasDirectives = true;
        }
        else if (doc.directives.docStart)
            hasDirectives = true;
    }
    if (hasDirectives)
        lines.push('---');
    const ctx = stringify.createStringifyContext(doc, options);
    const { commentString } = ctx.options;
    if (doc.commentBefore) {
        if (lines.length !== 1)
            lines.unshift('');
        const cs = commentString(doc.commentBefore);
        lines.unshift(stringifyComment.indentComment(cs, ''));
    }
    let chompKeep = false;
    let contentComment = null;
    if (doc.contents) {
        if (identity.isNode(doc.contents)) {
            if (doc.contents.spaceBefore && hasDirectives)
                lines.push('');
            if (doc.contents.commentBefore) {
                const cs = commentString(doc.contents.commentBefore);
                lines.push(stringifyComment.indentComment(cs, ''));
            }
            // top-level block scalars need to be indented if followed by a comment
            ctx.forceBlockIndent = !!doc.comment;
            contentComment = doc.contents.comment;
        }
        const onChompKeep = contentComment ? undefined : () => (chompKeep = true);
        let body = stringify.stringify(doc.contents, ctx, () => (contentComment = null), onChompKeep);
        if (contentComment)
            body += stringifyComment.lineComment(body, '', commentString(contentComment));
        if ((body[0] === '|' || body[0] === '>') &&
            lines[lines.length - 1] === '---') {
            // Top-level block scalars with a preceding doc marker ought to use the
            // same line for their header.
            lines[lines.length - 1] = `--- ${body}`;
        }
        else
            lines.push(body);
    }
    else {
        lines.push(stringify.stringify(doc.contents, ctx));
    }
    if (doc.directives?.docEnd) {
        if (doc.comment) {
            const cs = commentString(doc.comment);
            if (cs.includes('\n')) {
                lines.push('...');
                lines.push(stringifyComment.indentComment(cs, ''));
            }
            else {
                lines.push(`... ${cs}`);
            }
        }
        else {
            lines.push('...');
        }
    }
    else {
        let dc = doc.comment;
        if (dc && chompKeep)
            dc = dc.replace(/^\n+/, '');
        if (dc) {
            if ((!chompKeep || contentComment) && lines[lines.length - 1] !== '')
                lines.push('');
            lines.push(stringifyComment.indentComment(commentString(dc), ''));
        }
    }
    return lines.join('\n') + '\n';
}

exports.stringifyDocument = stringifyDocument;


/***/ }),

/***/ 8689:
/***/ ((__unused_webpack_module, exports) => {



function stringifyNumber({ format, minFractionDigits, tag, value }) {
    if (typeof value === 'bigint')
        return String(value);
    const num = typeof value === 'number' ? value : Number(value);
    if (!isFinite(num))
        return isNaN(num) ? '.nan' : num < 0 ? '-.inf' : '.inf';
    let n = Object.is(value, -0) ? '-0' : JSON.stringify(value);
    if (!format &&
        minFractionDigits &&
        (!tag || tag === 'tag:yaml.org,2002:float') &&
        /^-?\d/.test(n) &&
        !n.includes('e')) {
        let i = n.indexOf('.');
        if (i < 0) {
            i = n.length;
            n += '.';
        }
        let d = minFractionDigits - (n.length - i - 1);
        while (d-- > 0)
            n += '0';
    }
    return n;
}

exports.stringifyNumber = stringifyNumber;


/***/ }),

/***/ 9748:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var identity = __nccwpck_require__(1127);
var Scalar = __nccwpck_require__(3301);
var stringify = __nccwpck_require__(2148);
var stringifyComment = __nccwpck_require__(9799);

function stringifyPair({ key, value }, ctx, onComment, onChompKeep) {
    const { allNullValues, doc, indent, indentStep, options: { commentString, indentSeq, simpleKeys } } = ctx;
    let keyComment = (identity.isNode(key) && key.comment) || null;
    if (simpleKeys) {
        if (keyComment) {
            throw new Error('With simple keys, key nodes cannot have comments');
        }
        if (identity.isCollection(key) || (!identity.isNode(key) && typeof key === 'object')) {
            const msg = 'With simple keys, collection cannot be used as a key value';
            throw new Error(msg);
        }
    }
    let explicitKey = !simpleKeys &&
        (!key ||
            (keyComment && value == null && !ctx.inFlow) ||
            identity.isCollection(key) ||
            (identity.isScalar(key)
                ? key.type === Scalar.Scalar.BLOCK_FOLDED || key.type === Scalar.Scalar.BLOCK_LITERAL
                : typeof key === 'object'));
    ctx = Object.assign({}, ctx, {
        allNullValues: false,
        implicitKey: !explicitKey && (simpleKeys || !allNullValues),
        indent: indent + indentStep
    });
    let keyCommentDone = false;
    let chompKeep = false;
    let str = stringify.stringify(key, ctx, () => (keyCommentDone = true), () => (chompKeep = true));
    if (!explicitKey && !ctx.inFlow && str.length > 1024) {
        if (simpleKeys)
            throw new Error('With simple keys, single line scalar must not span more than 1024 characters');
        explicitKey = true;
    }
    if (ctx.inFlow) {
        if (allNullValues || value == null) {
            if (keyCommentDone && onComment)
                onComment();
            return str === '' ? '?' : explicitKey ? `? ${str}` : str;
        }
    }
    else if ((allNullValues && !simpleKeys) || (value == null && explicitKey)) {
        str = `? ${str}`;
        if (keyComment && !keyCommentDone) {
            str += stringifyComment.lineComment(str, ctx.indent, commentString(keyComment));
        }
        else if (chompKeep && onChompKeep)
            onChompKeep();
        return str;
    }
    if (keyCommentDone)
        keyComment = null;
    if (explicitKey) {
        if (keyComment)
            str += stringifyComment.lineComment(str, ctx.indent, commentString(keyComment));
        str = `? ${str}\n${indent}:`;
    }
    else {
        str = `${str}:`;
        if (keyComment)
            str += stringifyComment.lineComment(str, ctx.indent, commentString(keyComment));
    }
    let vsb, vcb, valueComment;
    if (identity.isNode(value)) {
        vsb = !!value.spaceBefore;
        vcb = value.commentBefore;
        valueComment = value.comment;
    }
    else {
        vsb = false;
        vcb = null;
        valueComment = null;
        if (value && typeof value === 'object')
            value = doc.createNode(value);
    }
    ctx.implicitKey = false;
    if (!explicitKey && !keyComment && identity.isScalar(value))
        ctx.indentAtStart = str.length + 1;
    chompKeep = false;
    if (!indentSeq &&
        indentStep.length >= 2 &&
        !ctx.inFlow &&
        !explicitKey &&
        identity.isSeq(value) &&
        !value.flow &&
        !value.tag &&
        !value.anchor) {
        // If indentSeq === false, consider '- ' as part of indentation where possible
        ctx.indent = ctx.indent.substring(2);
    }
    let valueCommentDone = false;
    const valueStr = stringify.stringify(value, ctx, () => (valueCommentDone = true), () => (chompKeep = true));
    let ws = ' ';
    if (keyComment || vsb || vcb) {
        ws = vsb ? '\n' : '';
        if (vcb) {
            const cs = commentString(vcb);
            ws += `\n${stringifyComment.indentComment(cs, ctx.indent)}`;
        }
        if (valueStr === '' && !ctx.inFlow) {
            if (ws === '\n' && valueComment)
                ws = '\n\n';
        }
        else {
            ws += `\n${ctx.indent}`;
        }
    }
    else if (!explicitKey && identity.isCollection(value)) {
        const vs0 = valueStr[0];
        const nl0 = valueStr.indexOf('\n');
        const hasNewline = nl0 !== -1;
        const flow = ctx.inFlow ?? value.flow ?? value.items.length === 0;
        if (hasNewline || !flow) {
            let hasPropsLine = false;
            if (hasNewline && (vs0 === '&' || vs0 === '!')) {
                let sp0 = valueStr.indexOf(' ');
                if (vs0 === '&' &&
                    sp0 !== -1 &&
                    sp0 < nl0 &&
                    valueStr[sp0 + 1] === '!') {
                    sp0 = valueStr.indexOf(' ', sp0 + 1);
                }
                if (sp0 === -1 || nl0 < sp0)
                    hasPropsLine = true;
            }
            if (!hasPropsLine)
                ws = `\n${ctx.indent}`;
        }
    }
    else if (valueStr === '' || valueStr[0] === '\n') {
        ws = '';
    }
    str += ws + valueStr;
    if (ctx.inFlow) {
        if (valueCommentDone && onComment)
            onComment();
    }
    else if (valueComment && !valueCommentDone) {
        str += stringifyComment.lineComment(str, ctx.indent, commentString(valueComment));
    }
    else if (chompKeep && onChompKeep) {
        onChompKeep();
    }
    return str;
}

exports.stringifyPair = stringifyPair;


/***/ }),

/***/ 3069:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var Scalar = __nccwpck_require__(3301);
var foldFlowLines = __nccwpck_require__(4475);

const getFoldOptions = (ctx, isBlock) => ({
    indentAtStart: isBlock ? ctx.indent.length : ctx.indentAtStart,
    lineWidth: ctx.options.lineWidth,
    minContentWidth: ctx.options.minContentWidth
});
// Also checks for lines starting with %, as parsing the output as YAML 1.1 will
// presume that's starting a new document.
const containsDocumentMarker = (str) => /^(%|---|\.\.\.)/m.test(str);
function lineLengthOverLimit(str, lineWidth, indentLength) {
    if (!lineWidth || lineWidth < 0)
        return false;
    const limit = lineWidth - indentLength;
    const strLen = str.length;
    if (strLen <= limit)
        return false;
    for (let i = 0, start = 0; i < strLen; ++i) {
        if (str[i] === '\n') {
            if (i - start > limit)
                return true;
            start = i + 1;
            if (strLen - start <= limit)
                return false;
        }
    }
    return true;
}
function doubleQuotedString(value, ctx) {
    const json = JSON.stringify(value);
    if (ctx.options.doubleQuotedAsJSON)
        return json;
    const { implicitKey } = ctx;
    const minMultiLineLength = ctx.options.doubleQuotedMinMultiLineLength;
    const indent = ctx.indent || (containsDocumentMarker(value) ? '  ' : '');
    let str = '';
    let start = 0;
    for (let i = 0, ch = json[i]; ch; ch = json[++i]) {
        if (ch === ' ' && json[i + 1] === '\\' && json[i + 2] === 'n') {
            // space before newline needs to be escaped to not be folded
            str += json.slice(start, i) + '\\ ';
            i += 1;
            start = i;
            ch = '\\';
        }
        if (ch === '\\')
            switch (json[i + 1]) {
                case 'u':
                    {
                        str += json.slice(start, i);
                        const code = json.substr(i + 2, 4);
                        switch (code) {
                            case '0000':
                                str += '\\0';
                                break;
                            case '0007':
                                str += '\\a';
                                break;
                            case '000b':
                                str += '\\v';
                                break;
                            case '001b':
                                str += '\\e';
                                break;
                            case '0085':
                                str += '\\N';
                                break;
                            case '00a0':
                                str += '\\_';
                                break;
                            case '2028':
                                str += '\\L';
                                break;
                            case '2029':
                                str += '\\P';
                                break;
                            default:
                                if (code.substr(0, 2) === '00')
                                    str += '\\x' + code.substr(2);
                                else
                                    str += json.substr(i, 6);
                        }
                        i += 5;
                        start = i + 1;
                    }
                    break;
                case 'n':
                    if (implicitKey ||
                        json[i + 2] === '"' ||
                        json.length < minMultiLineLength) {
                        i += 1;
                    }
                    else {
                        // folding will eat first newline
                        str += json.slice(start, i) + '\n\n';
                        while (json[i + 2] === '\\' &&
                            json[i + 3] === 'n' &&
                            json[i + 4] !== '"') {
                            str += '\n';
                            i += 2;
                        }
                        str += indent;
                        // space after newline needs to be escaped to not be folded
                        if (json[i + 2] === ' ')
                            str += '\\';
                        i += 1;
                        start = i + 1;
                    }
                    break;
                default:
                    i += 1;
            }
    }
    str = start ? str + json.slice(start) : json;
    return implicitKey
        ? str
        : foldFlowLines.foldFlowLines(str, indent, foldFlowLines.FOLD_QUOTED, getFoldOptions(ctx, false));
}
function singleQuotedString(value, ctx) {
    if (ctx.options.singleQuote === false ||
        (ctx.implicitKey && value.includes('\n')) ||
        /[ \t]\n|\n[ \t]/.test(value) // single quoted string can't have leading or trailing whitespace around newline
    )
        return doubleQuotedString(value, ctx);
    const indent = ctx.indent || (containsDocumentMarker(value) ? '  ' : '');
    const res = "'" + value.replace(/'/g, "''").replace(/\n+/g, `$&\n${indent}`) + "'";
    return ctx.implicitKey
        ? res
        : foldFlowLines.foldFlowLines(res, indent, foldFlowLines.FOLD_FLOW, getFoldOptions(ctx, false));
}
function quotedString(value, ctx) {
    const { singleQuote } = ctx.options;
    let qs;
    if (singleQuote === false)
        qs = doubleQuotedString;
    else {
        const hasDouble = value.includes('"');
        const hasSingle = value.includes("'");
        if (hasDouble && !hasSingle)
            qs = singleQuotedString;
        else if (hasSingle && !hasDouble)
            qs = doubleQuotedString;
        else
            qs = singleQuote ? singleQuotedString : doubleQuotedString;
    }
    return qs(value, ctx);
}
// The negative lookbehind avoids a polynomial search,
// but isn't supported yet on Safari: https://caniuse.com/js-regexp-lookbehind
let blockEndNewlines;
try {
    blockEndNewlines = new RegExp('(^|(?<!\n))\n+(?!\n|$)', 'g');
}
catch {
    blockEndNewlines = /\n+(?!\n|$)/g;
}
function blockString({ comment, type, value }, ctx, onComment, onChompKeep) {
    const { blockQuote, commentString, lineWidth } = ctx.options;
    // 1. Block can't end in whitespace unless the last line is non-empty.
    // 2. Strings consisting of only whitespace are best rendered explicitly.
    if (!blockQuote || /\n[\t ]+$/.test(value)) {
        return quotedString(value, ctx);
    }
    const indent = ctx.indent ||
        (ctx.forceBlockIndent || containsDocumentMarker(value) ? '  ' : '');
    const literal = blockQuote === 'literal'
        ? true
        : blockQuote === 'folded' || type === Scalar.Scalar.BLOCK_FOLDED
            ? false
            : type === Scalar.Scalar.BLOCK_LITERAL
                ? true
                : !lineLengthOverLimit(value, lineWidth, indent.length);
    if (!value)
        return literal ? '|\n' : '>\n';
    // determine chomping from whitespace at value end
    let chomp;
    let endStart;
    for (endStart = value.length; endStart > 0; --endStart) {
        const ch = value[endStart - 1];
        if (ch !== '\n' && ch !== '\t' && ch !== ' ')
            break;
    }
    let end = value.substring(endStart);
    const endNlPos = end.indexOf('\n');
    if (endNlPos === -1) {
        chomp = '-'; // strip
    }
    else if (value === end || endNlPos !== end.length - 1) {
        chomp = '+'; // keep
        if (onChompKeep)
            onChompKeep();
    }
    else {
        chomp = ''; // clip
    }
    if (end) {
        value = value.slice(0, -end.length);
        if (end[end.length - 1] === '\n')
            end = end.slice(0, -1);
        end = end.replace(blockEndNewlines, `$&${indent}`);
    }
    // determine indent indicator from whitespace at value start
    let startWithSpace = false;
    let startEnd;
    let startNlPos = -1;
    for (startEnd = 0; startEnd < value.length; ++startEnd) {
        const ch = value[startEnd];
        if (ch === ' ')
            startWithSpace = true;
        else if (ch === '\n')
            startNlPos = startEnd;
        else
            break;
    }
    let start = value.substring(0, startNlPos < startEnd ? startNlPos + 1 : startEnd);
    if (start) {
        value = value.substring(start.length);
        start = start.replace(/\n+/g, `$&${indent}`);
    }
    const indentSize = indent ? '2' : '1'; // root is at -1
    // Leading | or > is added later
    let header = (startWithSpace ? indentSize : '') + chomp;
    if (comment) {
        header += ' ' + commentString(comment.replace(/ ?[\r\n]+/g, ' '));
        if (onComment)
            onComment();
    }
    if (!literal) {
        const foldedValue = value
            .replace(/\n+/g, '\n$&')
            .replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g, '$1$2') // more-indented lines aren't folded
            //                ^ more-ind. ^ empty     ^ capture next empty lines only at end of indent
            .replace(/\n+/g, `$&${indent}`);
        let literalFallback = false;
        const foldOptions = getFoldOptions(ctx, true);
        if (blockQuote !== 'folded' && type !== Scalar.Scalar.BLOCK_FOLDED) {
            foldOptions.onOverflow = () => {
                literalFallback = true;
            };
        }
        const body = foldFlowLines.foldFlowLines(`${start}${foldedValue}${end}`, indent, foldFlowLines.FOLD_BLOCK, foldOptions);
        if (!literalFallback)
            return `>${header}\n${indent}${body}`;
    }
    value = value.replace(/\n+/g, `$&${indent}`);
    return `|${header}\n${indent}${start}${value}${end}`;
}
function plainString(item, ctx, onComment, onChompKeep) {
    const { type, value } = item;
    const { actualString, implicitKey, indent, indentStep, inFlow } = ctx;
    if ((implicitKey && value.includes('\n')) ||
        (inFlow && /[[\]{},]/.test(value))) {
        return quotedString(value, ctx);
    }
    if (/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(value)) {
        // not allowed:
        // - '-' or '?'
        // - start with an indicator character (except [?:-]) or /[?-] /
        // - '\n ', ': ' or ' \n' anywhere
        // - '#' not preceded by a non-space char
        // - end with ' ' or ':'
        return implicitKey || inFlow || !value.includes('\n')
            ? quotedString(value, ctx)
            : blockString(item, ctx, onComment, onChompKeep);
    }
    if (!implicitKey &&
        !inFlow &&
        type !== Scalar.Scalar.PLAIN &&
        value.includes('\n')) {
        // Where allowed & type not set explicitly, prefer block style for multiline strings
        return blockString(item, ctx, onComment, onChompKeep);
    }
    if (containsDocumentMarker(value)) {
        if (indent === '') {
            ctx.forceBlockIndent = true;
            return blockString(item, ctx, onComment, onChompKeep);
        }
        else if (implicitKey && indent === indentStep) {
            return quotedString(value, ctx);
        }
    }
    const str = value.replace(/\n+/g, `$&\n${indent}`);
    // Verify that output will be parsed as a string, as e.g. plain numbers and
    // booleans get parsed with those types in v1.2 (e.g. '42', 'true' & '0.9e-3'),
    // and others in v1.1.
    if (actualString) {
        const test = (tag) => tag.default && tag.tag !== 'tag:yaml.org,2002:str' && tag.test?.test(str);
        const { compat, tags } = ctx.doc.schema;
        if (tags.some(test) || compat?.some(test))
            return quotedString(value, ctx);
    }
    return implicitKey
        ? str
        : foldFlowLines.foldFlowLines(str, indent, foldFlowLines.FOLD_FLOW, getFoldOptions(ctx, false));
}
function stringifyString(item, ctx, onComment, onChompKeep) {
    const { implicitKey, inFlow } = ctx;
    const ss = typeof item.value === 'string'
        ? item
        : Object.assign({}, item, { value: String(item.value) });
    let { type } = item;
    if (type !== Scalar.Scalar.QUOTE_DOUBLE) {
        // force double quotes on control characters & unpaired surrogates
        if (/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(ss.value))
            type = Scalar.Scalar.QUOTE_DOUBLE;
    }
    const _stringify = (_type) => {
        switch (_type) {
            case Scalar.Scalar.BLOCK_FOLDED:
            case Scalar.Scalar.BLOCK_LITERAL:
                return implicitKey || inFlow
                    ? quotedString(ss.value, ctx) // blocks are not valid inside flow containers
                    : blockString(ss, ctx, onComment, onChompKeep);
            case Scalar.Scalar.QUOTE_DOUBLE:
                return doubleQuotedString(ss.value, ctx);
            case Scalar.Scalar.QUOTE_SINGLE:
                return singleQuotedString(ss.value, ctx);
            case Scalar.Scalar.PLAIN:
                return plainString(ss, ctx, onComment, onChompKeep);
            default:
                return null;
        }
    };
    let res = _stringify(type);
    if (res === null) {
        const { defaultKeyType, defaultStringType } = ctx.options;
        const t = (implicitKey && defaultKeyType) || defaultStringType;
        res = _stringify(t);
        if (res === null)
            throw new Error(`Unsupported default string type ${t}`);
    }
    return res;
}

exports.stringifyString = stringifyString;


/***/ }),

/***/ 204:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var identity = __nccwpck_require__(1127);

const BREAK = Symbol('break visit');
const SKIP = Symbol('skip children');
const REMOVE = Symbol('remove node');
/**
 * Apply a visitor to an AST node or document.
 *
 * Walks through the tree (depth-first) starting from `node`, calling a
 * `visitor` function with three arguments:
 *   - `key`: For sequence values and map `Pair`, the node's index in the
 *     collection. Within a `Pair`, `'key'` or `'value'`, correspondingly.
 *     `null` for the root node.
 *   - `node`: The current node.
 *   - `path`: The ancestry of the current node.
 *
 * The return value of the visitor may be used to control the traversal:
 *   - `undefined` (default): Do nothing and continue
 *   - `visit.SKIP`: Do not visit the children of this node, continue with next
 *     sibling
 *   - `visit.BREAK`: Terminate traversal completely
 *   - `visit.REMOVE`: Remove the current node, then continue with the next one
 *   - `Node`: Replace the current node, then continue by visiting it
 *   - `number`: While iterating the items of a sequence or map, set the index
 *     of the next step. This is useful especially if the index of the current
 *     node has changed.
 *
 * If `visitor` is a single function, it will be called with all values
 * encountered in the tree, including e.g. `null` values. Alternatively,
 * separate visitor functions may be defined for each `Map`, `Pair`, `Seq`,
 * `Alias` and `Scalar` node. To define the same visitor function for more than
 * one node type, use the `Collection` (map and seq), `Value` (map, seq & scalar)
 * and `Node` (alias, map, seq & scalar) targets. Of all these, only the most
 * specific defined one will be used for each node.
 */
function visit(node, visitor) {
    const visitor_ = initVisitor(visitor);
    if (identity.isDocument(node)) {
        const cd = visit_(null, node.contents, visitor_, Object.freeze([node]));
        if (cd === REMOVE)
            node.contents = null;
    }
    else
        visit_(null, node, visitor_, Object.freeze([]));
}
// Without the `as symbol` casts, TS declares these in the `visit`
// namespace using `var`, but then complains about that because
// `unique symbol` must be `const`.
/** Terminate visit traversal completely */
visit.BREAK = BREAK;
/** Do not visit the children of the current node */
visit.SKIP = SKIP;
/** Remove the current node */
visit.REMOVE = REMOVE;
function visit_(key, node, visitor, path) {
    const ctrl = callVisitor(key, node, visitor, path);
    if (identity.isNode(ctrl) || identity.isPair(ctrl)) {
        replaceNode(key, path, ctrl);
        return visit_(key, ctrl, visitor, path);
    }
    if (typeof ctrl !== 'symbol') {
        if (identity.isCollection(node)) {
            path = Object.freeze(path.concat(node));
            for (let i = 0; i < node.items.length; ++i) {
                const ci = visit_(i, node.items[i], visitor, path);
                if (typeof ci === 'number')
                    i = ci - 1;
                else if (ci === BREAK)
                    return BREAK;
                else if (ci === REMOVE) {
                    node.items.splice(i, 1);
                    i -= 1;
                }
            }
        }
        else if (identity.isPair(node)) {
            path = Object.freeze(path.concat(node));
            const ck = visit_('key', node.key, visitor, path);
            if (ck === BREAK)
                return BREAK;
            else if (ck === REMOVE)
                node.key = null;
            const cv = visit_('value', node.value, visitor, path);
            if (cv === BREAK)
                return BREAK;
            else if (cv === REMOVE)
                node.value = null;
        }
    }
    return ctrl;
}
/**
 * Apply an async visitor to an AST node or document.
 *
 * Walks through the tree (depth-first) starting from `node`, calling a
 * `visitor` function with three arguments:
 *   - `key`: For sequence values and map `Pair`, the node's index in the
 *     collection. Within a `Pair`, `'key'` or `'value'`, correspondingly.
 *     `null` for the root node.
 *   - `node`: The current node.
 *   - `path`: The ancestry of the current node.
 *
 * The return value of the visitor may be used to control the traversal:
 *   - `Promise`: Must resolve to one of the following values
 *   - `undefined` (default): Do nothing and continue
 *   - `visit.SKIP`: Do not visit the children of this node, continue with next
 *     sibling
 *   - `visit.BREAK`: Terminate traversal completely
 *   - `visit.REMOVE`: Remove the current node, then continue with the next one
 *   - `Node`: Replace the current node, then continue by visiting it
 *   - `number`: While iterating the items of a sequence or map, set the index
 *     of the next step. This is useful especially if the index of the current
 *     node has changed.
 *
 * If `visitor` is a single function, it will be called with all values
 * encountered in the tree, including e.g. `null` values. Alternatively,
 * separate visitor functions may be defined for each `Map`, `Pair`, `Seq`,
 * `Alias` and `Scalar` node. To define the same visitor function for more than
 * one node type, use the `Collection` (map and seq), `Value` (map, seq & scalar)
 * and `Node` (alias, map, seq & scalar) targets. Of all these, only the most
 * specific defined one will be used for each node.
 */
async function visitAsync(node, visitor) {
    const visitor_ = initVisitor(visitor);
    if (identity.isDocument(node)) {
        const cd = await visitAsync_(null, node.contents, visitor_, Object.freeze([node]));
        if (cd === REMOVE)
            node.contents = null;
    }
    else
        await visitAsync_(null, node, visitor_, Object.freeze([]));
}
// Without the `as symbol` casts, TS declares these in the `visit`
// namespace using `var`, but then complains about that because
// `unique symbol` must be `const`.
/** Terminate visit traversal completely */
visitAsync.BREAK = BREAK;
/** Do not visit the children of the current node */
visitAsync.SKIP = SKIP;
/** Remove the current node */
visitAsync.REMOVE = REMOVE;
async function visitAsync_(key, node, visitor, path) {
    const ctrl = await callVisitor(key, node, visitor, path);
    if (identity.isNode(ctrl) || identity.isPair(ctrl)) {
        replaceNode(key, path, ctrl);
        return visitAsync_(key, ctrl, visitor, path);
    }
    if (typeof ctrl !== 'symbol') {
        if (identity.isCollection(node)) {
            path = Object.freeze(path.concat(node));
            for (let i = 0; i < node.items.length; ++i) {
                const ci = await visitAsync_(i, node.items[i], visitor, path);
                if (typeof ci === 'number')
                    i = ci - 1;
                else if (ci === BREAK)
                    return BREAK;
                else if (ci === REMOVE) {
                    node.items.splice(i, 1);
                    i -= 1;
                }
            }
        }
        else if (identity.isPair(node)) {
            path = Object.freeze(path.concat(node));
            const ck = await visitAsync_('key', node.key, visitor, path);
            if (ck === BREAK)
                return BREAK;
            else if (ck === REMOVE)
                node.key = null;
            const cv = await visitAsync_('value', node.value, visitor, path);
            if (cv === BREAK)
                return BREAK;
            else if (cv === REMOVE)
                node.value = null;
        }
    }
    return ctrl;
}
function initVisitor(visitor) {
    if (typeof visitor === 'object' &&
        (visitor.Collection || visitor.Node || visitor.Value)) {
        return Object.assign({
            Alias: visitor.Node,
            Map: visitor.Node,
            Scalar: visitor.Node,
            Seq: visitor.Node
        }, visitor.Value && {
            Map: visitor.Value,
            Scalar: visitor.Value,
            Seq: visitor.Value
        }, visitor.Collection && {
            Map: visitor.Collection,
            Seq: visitor.Collection
        }, visitor);
    }
    return visitor;
}
function callVisitor(key, node, visitor, path) {
    if (typeof visitor === 'function')
        return visitor(key, node, path);
    if (identity.isMap(node))
        return visitor.Map?.(key, node, path);
    if (identity.isSeq(node))
        return visitor.Seq?.(key, node, path);
    if (identity.isPair(node))
        return visitor.Pair?.(key, node, path);
    if (identity.isScalar(node))
        return visitor.Scalar?.(key, node, path);
    if (identity.isAlias(node))
        return visitor.Alias?.(key, node, path);
    return undefined;
}
function replaceNode(key, path, node) {
    const parent = path[path.length - 1];
    if (identity.isCollection(parent)) {
        parent.items[key] = node;
    }
    else if (identity.isPair(parent)) {
        if (key === 'key')
            parent.key = node;
        else
            parent.value = node;
    }
    else if (identity.isDocument(parent)) {
        parent.contents = node;
    }
    else {
        const pt = identity.isAlias(parent) ? 'alias' : 'scalar';
        throw new Error(`Cannot replace node with ${pt} parent`);
    }
}

exports.visit = visit;
exports.visitAsync = visitAsync;


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/async module */
/******/ (() => {
/******/ 	var webpackQueues = typeof Symbol === "function" ? Symbol("webpack queues") : "__webpack_queues__";
/******/ 	var webpackExports = typeof Symbol === "function" ? Symbol("webpack exports") : "__webpack_exports__";
/******/ 	var webpackError = typeof Symbol === "function" ? Symbol("webpack error") : "__webpack_error__";
/******/ 	var resolveQueue = (queue) => {
/******/ 		if(queue && queue.d < 1) {
/******/ 			queue.d = 1;
/******/ 			queue.forEach((fn) => (fn.r--));
/******/ 			queue.forEach((fn) => (fn.r-- ? fn.r++ : fn()));
/******/ 		}
/******/ 	}
/******/ 	var wrapDeps = (deps) => (deps.map((dep) => {
/******/ 		if(dep !== null && typeof dep === "object") {
/******/ 			if(dep[webpackQueues]) return dep;
/******/ 			if(dep.then) {
/******/ 				var queue = [];
/******/ 				queue.d = 0;
/******/ 				dep.then((r) => {
/******/ 					obj[webpackExports] = r;
/******/ 					resolveQueue(queue);
/******/ 				}, (e) => {
/******/ 					obj[webpackError] = e;
/******/ 					resolveQueue(queue);
/******/ 				});
/******/ 				var obj = {};
/******/ 				obj[webpackQueues] = (fn) => (fn(queue));
/******/ 				return obj;
/******/ 			}
/******/ 		}
/******/ 		var ret = {};
/******/ 		ret[webpackQueues] = x => {};
/******/ 		ret[webpackExports] = dep;
/******/ 		return ret;
/******/ 	}));
/******/ 	__nccwpck_require__.a = (module, body, hasAwait) => {
/******/ 		var queue;
/******/ 		hasAwait && ((queue = []).d = -1);
/******/ 		var depQueues = new Set();
/******/ 		var exports = module.exports;
/******/ 		var currentDeps;
/******/ 		var outerResolve;
/******/ 		var reject;
/******/ 		var promise = new Promise((resolve, rej) => {
/******/ 			reject = rej;
/******/ 			outerResolve = resolve;
/******/ 		});
/******/ 		promise[webpackExports] = exports;
/******/ 		promise[webpackQueues] = (fn) => (queue && fn(queue), depQueues.forEach(fn), promise["catch"](x => {}));
/******/ 		module.exports = promise;
/******/ 		body((deps) => {
/******/ 			currentDeps = wrapDeps(deps);
/******/ 			var fn;
/******/ 			var getResult = () => (currentDeps.map((d) => {
/******/ 				if(d[webpackError]) throw d[webpackError];
/******/ 				return d[webpackExports];
/******/ 			}))
/******/ 			var promise = new Promise((resolve) => {
/******/ 				fn = () => (resolve(getResult));
/******/ 				fn.r = 0;
/******/ 				var fnQueue = (q) => (q !== queue && !depQueues.has(q) && (depQueues.add(q), q && !q.d && (fn.r++, q.push(fn))));
/******/ 				currentDeps.map((dep) => (dep[webpackQueues](fnQueue)));
/******/ 			});
/******/ 			return fn.r ? promise : getResult();
/******/ 		}, (err) => ((err ? reject(promise[webpackError] = err) : outerResolve(exports)), resolveQueue(queue)));
/******/ 		queue && queue.d < 0 && (queue.d = 0);
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/compat get default export */
/******/ (() => {
/******/ 	// getDefaultExport function for compatibility with non-harmony modules
/******/ 	__nccwpck_require__.n = (module) => {
/******/ 		var getter = module && module.__esModule ?
/******/ 			() => (module['default']) :
/******/ 			() => (module);
/******/ 		__nccwpck_require__.d(getter, { a: getter });
/******/ 		return getter;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/************************************************************************/
/******/ 
/******/ // startup
/******/ // Load entry module and return exports
/******/ // This entry module used 'module' so it can't be inlined
/******/ var __webpack_exports__ = __nccwpck_require__(486);
/******/ __webpack_exports__ = await __webpack_exports__;
/******/ 
