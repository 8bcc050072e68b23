;; Wraps QuickJS's allocator, which under Emscripten takes every block's size for 0, and so never sees large garbage.
;; $state is the runtime's JSMallocState. It has the number of blocks at 0, and the bytes in use at 4. At 92 from it are
;; the bytes that start a collection.
(module
  (import "quickjs" "memory" (memory 0))
  (import "quickjs" "free" (func $free (param i32 i32)))
  (import "quickjs" "realloc" (func $realloc (param i32 i32 i32) (result i32)))
  (import "quickjs" "collect" (func $collect (param i32 i32)))
  (import "quickjs" "heapBytes" (global $heapBytes i32))

  ;; While this is set, a full memory does not stop the bot.
  (global $willRetry (export "willRetry") (mut i32) (i32.const 0))

  ;; dlmalloc keeps it before the block.
  (func $sizeOf (param $block i32) (result i32)
    (if (result i32) (local.get $block)
      (then (i32.and (i32.load (i32.sub (local.get $block) (i32.const 4))) (i32.const -8)))
      (else (i32.const 0))))

  ;; QuickJS collects once its use has grown by half. This also has it collect once half of the room left is gone.
  (func $account (param $state i32) (param $change i32) (local $used i32) (local $halfway i32)
    (local.set $used (i32.add (i32.load offset=4 (local.get $state)) (local.get $change)))
    (i32.store offset=4 (local.get $state) (local.get $used))
    ;; QuickJS adds 8 bytes for each block, which its size already includes.
    (local.set $halfway (i32.add (global.get $heapBytes) (i32.shl (i32.load (local.get $state)) (i32.const 3))))
    (local.set $halfway (i32.shr_u (i32.add (local.get $used) (local.get $halfway)) (i32.const 1)))
    (if (i32.lt_u (local.get $halfway) (i32.load offset=92 (local.get $state)))
      (then (i32.store offset=92 (local.get $state) (local.get $halfway)))))

  ;; A large block that does not fit is tried again after a collection. Small ones are asked for in the middle of
  ;; changes to objects, when it is not safe to collect.
  (func $resize (export "realloc") (param $state i32) (param $old i32) (param $size i32) (result i32)
    (local $oldSize i32) (local $block i32)
    (local.set $oldSize (call $sizeOf (local.get $old)))
    (global.set $willRetry (i32.ge_u (local.get $size) (i32.const 16384)))
    (local.set $block (call $realloc (local.get $state) (local.get $old) (local.get $size)))
    (if (i32.and (global.get $willRetry) (i32.eqz (local.get $block)))
      (then
        (global.set $willRetry (i32.const 0))
        (call $collect (i32.sub (local.get $state) (i32.const 16)) (i32.const 0))
        (local.set $block (call $realloc (local.get $state) (local.get $old) (local.get $size)))))
    (global.set $willRetry (i32.const 0))
    (if (i32.or (local.get $block) (i32.eqz (local.get $size)))
      (then (call $account (local.get $state) (i32.sub (call $sizeOf (local.get $block)) (local.get $oldSize)))))
    (local.get $block))

  (func (export "malloc") (param $state i32) (param $size i32) (result i32)
    (call $resize (local.get $state) (i32.const 0) (local.get $size)))

  (func (export "free") (param $state i32) (param $block i32)
    (call $account (local.get $state) (i32.sub (i32.const 0) (call $sizeOf (local.get $block))))
    (call $free (local.get $state) (local.get $block))))
