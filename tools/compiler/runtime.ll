; Numba's runtime, for the module. Names after a dollar sign come from memory_map.py.
; Lists and arrays are cut from an arena, which is emptied before each of a kernel's items. So
; nothing is freed, and references are not counted.

%Block = type { ptr, i32 } ; Numba's MemInfo: the data, and how many bytes it has room for.

@arena_used = internal global i32 0

define void @empty_arena() {
  store i32 0, ptr @arena_used
  ret void
}

; Returns room for that many bytes, or traps if the arena is full.
define internal ptr @take(i64 %bytes) {
entry:
  %used = load i32, ptr @arena_used
  %left = sub i32 $ARENA_BYTES, %used
  %wide_left = zext i32 %left to i64
  %fits = icmp ule i64 %bytes, %wide_left
  br i1 %fits, label %cut, label %full
cut:
  %size = trunc i64 %bytes to i32
  %padded = add i32 %size, 15
  %aligned = and i32 %padded, -16
  %new_used = add i32 %used, %aligned
  store i32 %new_used, ptr @arena_used
  %start = getelementptr i8, ptr inttoptr (i32 $ARENA to ptr), i32 %used
  ret ptr %start
full:
  call void @llvm.trap()
  unreachable
}

; Gives a block new data of that size.
define internal ptr @give_room(ptr %block, i64 %bytes) {
  %data = call ptr @take(i64 %bytes)
  %room = trunc i64 %bytes to i32
  %room_field = getelementptr %Block, ptr %block, i32 0, i32 1
  store ptr %data, ptr %block
  store i32 %room, ptr %room_field
  ret ptr %data
}

; Makes an array.
define ptr @NRT_MemInfo_alloc_aligned(i64 %bytes, i32 %alignment) {
  %block = call ptr @take(i64 8)
  call ptr @give_room(ptr %block, i64 %bytes)
  ret ptr %block
}

; Makes a list, with enough room that most never move.
define ptr @NRT_MemInfo_new_varsize_dtor(i64 %bytes, ptr %destructor) {
  %room = call i64 @llvm.umax.i64(i64 %bytes, i64 256)
  %block = call ptr @NRT_MemInfo_alloc_aligned(i64 %room, i32 16)
  ret ptr %block
}

; Resizes a list. One that has outgrown its room moves to twice what it needs.
define ptr @NRT_MemInfo_varsize_realloc(ptr %block, i64 %bytes) {
entry:
  %data = load ptr, ptr %block
  %room_field = getelementptr %Block, ptr %block, i32 0, i32 1
  %room = load i32, ptr %room_field
  %wide_room = zext i32 %room to i64
  %fits = icmp ule i64 %bytes, %wide_room
  br i1 %fits, label %stay, label %move
stay:
  ret ptr %data
move:
  %doubled = shl i64 %bytes, 1
  %moved = call ptr @give_room(ptr %block, i64 %doubled)
  call void @llvm.memcpy.p0.p0.i32(ptr %moved, ptr %data, i32 %room, i1 false)
  ret ptr %moved
}

define ptr @NRT_MemInfo_data_fast(ptr %block) {
  %data = load ptr, ptr %block
  ret ptr %data
}

define void @NRT_incref(ptr %block) {
  ret void
}

define void @NRT_decref(ptr %block) {
  ret void
}

define double @sqrt(double %square) {
  %root = call double @llvm.sqrt.f64(double %square)
  ret double %root
}
