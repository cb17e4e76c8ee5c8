; The loops of the networks' forward pass, which LLVM splits into 128-bit SIMD instructions.
; Arguments are addresses and counts. Names after a dollar sign come from memory_map.py.
; Each loop takes 32 outputs at a time, so a last layer may compute a few that nobody reads.
; Numba expects a result from every function, so those that have none return 0.

; Sets a multiple of 64 bytes to zero. It is volatile so as not to become a slow `memory.fill`.
define i32 @clear(i32 %address, i32 %bytes) {
entry:
  %start = inttoptr i32 %address to ptr
  br label %loop
loop:
  %done = phi i32 [0, %entry], [%next, %loop]
  %target = getelementptr i8, ptr %start, i32 %done
  store volatile <16 x i32> zeroinitializer, ptr %target, align 16
  %next = add i32 %done, 64
  %more = icmp ult i32 %next, %bytes
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}

; Adds a row of 8-bit weights to a key's 16-bit sums.
define i32 @add_weights(i32 %sums_address, i32 %row_address, i32 %width) {
entry:
  %sums = inttoptr i32 %sums_address to ptr
  %row = inttoptr i32 %row_address to ptr
  br label %loop
loop:
  %unit = phi i32 [0, %entry], [%next, %loop]
  %source = getelementptr i8, ptr %row, i32 %unit
  %target = getelementptr i16, ptr %sums, i32 %unit
  %weights = load <32 x i8>, ptr %source, align 1
  %widened = sext <32 x i8> %weights to <32 x i16>
  %old = load <32 x i16>, ptr %target, align 16
  %new = add <32 x i16> %old, %widened
  store <32 x i16> %new, ptr %target, align 16
  %next = add i32 %unit, 32
  %more = icmp ult i32 %next, %width
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}

; Adds a key's 16-bit sums to the lanes.
define i32 @add_key_sums(i32 %sums_address, i32 %width) {
entry:
  %sums = inttoptr i32 %sums_address to ptr
  br label %loop
loop:
  %unit = phi i32 [0, %entry], [%next, %loop]
  %source = getelementptr i16, ptr %sums, i32 %unit
  %target = getelementptr i32, ptr inttoptr (i32 $LANES to ptr), i32 %unit
  %narrow = load <32 x i16>, ptr %source, align 16
  %widened = sext <32 x i16> %narrow to <32 x i32>
  %old = load <32 x i32>, ptr %target, align 16
  %new = add <32 x i32> %old, %widened
  store <32 x i32> %new, ptr %target, align 16
  %next = add i32 %unit, 32
  %more = icmp ult i32 %next, %width
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}

; Multiplies each lane by the layer's gain, and adds its bias.
define i32 @scale_and_bias(i32 %gain, i32 %biases_address, i32 %width) {
entry:
  %biases = inttoptr i32 %biases_address to ptr
  %first_gain = insertelement <32 x i32> poison, i32 %gain, i32 0
  %gains = shufflevector <32 x i32> %first_gain, <32 x i32> poison, <32 x i32> zeroinitializer
  br label %loop
loop:
  %unit = phi i32 [0, %entry], [%next, %loop]
  %source = getelementptr i32, ptr %biases, i32 %unit
  %target = getelementptr i32, ptr inttoptr (i32 $LANES to ptr), i32 %unit
  %bias = load <32 x i32>, ptr %source, align 16
  %old = load <32 x i32>, ptr %target, align 16
  %scaled = mul <32 x i32> %old, %gains
  %new = add <32 x i32> %scaled, %bias
  store <32 x i32> %new, ptr %target, align 16
  %next = add i32 %unit, 32
  %more = icmp ult i32 %next, %width
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}

; Returns eight lanes divided by 256, in 16 bits.
define internal <8 x i16> @eight_lanes(ptr %lanes, i32 %first) alwaysinline {
  %low_source = getelementptr inbounds nuw i32, ptr %lanes, i32 %first
  %high_source = getelementptr inbounds nuw i32, ptr %low_source, i32 4
  %low = load <4 x i32>, ptr %low_source, align 16
  %high = load <4 x i32>, ptr %high_source, align 16
  %low_divided = ashr <4 x i32> %low, splat (i32 8)
  %high_divided = ashr <4 x i32> %high, splat (i32 8)
  %both = call <8 x i16> @llvm.wasm.narrow.signed.v8i16.v4i32(
    <4 x i32> %low_divided, <4 x i32> %high_divided)
  ret <8 x i16> %both
}

; Writes sixteen units' activations, clamped to 0..255. Returns a bit for each that is not zero.
define internal i32 @activate_sixteen(i32 %unit) alwaysinline {
  %lanes = getelementptr i32, ptr inttoptr (i32 $LANES to ptr), i32 %unit
  %low = call <8 x i16> @eight_lanes(ptr %lanes, i32 0)
  %high = call <8 x i16> @eight_lanes(ptr %lanes, i32 8)
  %clamped = call <16 x i8> @llvm.wasm.narrow.unsigned.v16i8.v8i16(<8 x i16> %low, <8 x i16> %high)
  %target = getelementptr i8, ptr inttoptr (i32 $ACTIVATIONS to ptr), i32 %unit
  store <16 x i8> %clamped, ptr %target, align 16
  %active = icmp ne <16 x i8> %clamped, zeroinitializer
  %bits = bitcast <16 x i1> %active to i16
  %result = zext i16 %bits to i32
  ret i32 %result
}

; Lists the active units, each as its number times 65,536 plus its activation, and returns their
; count. Most units are zero, and the next layer skips them. Zeros follow, to complete a pair.
define i32 @activate(i32 %width) noinline {
entry:
  br label %group
group:
  %first = phi i32 [0, %entry], [%next_first, %group_end]
  %count_before = phi i32 [0, %entry], [%count_after, %group_end]
  %middle = add i32 %first, 16
  %low_bits = call i32 @activate_sixteen(i32 %first)
  %high_bits = call i32 @activate_sixteen(i32 %middle)
  %shifted_bits = shl i32 %high_bits, 16
  %all_bits = or i32 %low_bits, %shifted_bits
  %any = icmp ne i32 %all_bits, 0
  br i1 %any, label %list_unit, label %group_end
list_unit:
  %bits = phi i32 [%all_bits, %group], [%other_bits, %list_unit]
  %count = phi i32 [%count_before, %group], [%next_count, %list_unit]
  %place = call i32 @llvm.cttz.i32(i32 %bits, i1 true)
  %unit = add i32 %first, %place
  %source = getelementptr i8, ptr inttoptr (i32 $ACTIVATIONS to ptr), i32 %unit
  %byte = load i8, ptr %source
  %activation = zext i8 %byte to i32
  %shifted_unit = shl i32 %unit, 16
  %listed = or i32 %shifted_unit, %activation
  %target = getelementptr i32, ptr inttoptr (i32 $ACTIVE_UNITS to ptr), i32 %count
  store i32 %listed, ptr %target
  %next_count = add i32 %count, 1
  %below = sub i32 %bits, 1
  %other_bits = and i32 %bits, %below
  %more_units = icmp ne i32 %other_bits, 0
  br i1 %more_units, label %list_unit, label %group_end
group_end:
  %count_after = phi i32 [%count_before, %group], [%next_count, %list_unit]
  %next_first = add i32 %first, 32
  %more_groups = icmp ult i32 %next_first, %width
  br i1 %more_groups, label %group, label %end
end:
  %last = getelementptr i32, ptr inttoptr (i32 $ACTIVE_UNITS to ptr), i32 %count_after
  store i64 0, ptr %last, align 4
  ret i32 %count_after
}

; Returns four outputs' share of two units, given their weights side by side.
define internal <4 x i32> @four_products(<8 x i8> %weights, <8 x i16> %factors) alwaysinline {
  %widened = sext <8 x i8> %weights to <8 x i16>
  %products = call <4 x i32> @llvm.wasm.dot(<8 x i16> %widened, <8 x i16> %factors)
  ret <4 x i32> %products
}

; Returns sixteen outputs' share of two units, whose activations alternate in `factors`.
define internal <16 x i32> @sixteen_products(ptr %one, ptr %other, <8 x i16> %factors) alwaysinline {
  %x = load <16 x i8>, ptr %one, align 1
  %y = load <16 x i8>, ptr %other, align 1
  %low = call <16 x i8> @llvm.wasm.shuffle(<16 x i8> %x, <16 x i8> %y,
    i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19,
    i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23)
  %high = call <16 x i8> @llvm.wasm.shuffle(<16 x i8> %x, <16 x i8> %y,
    i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27,
    i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31)
  %weights0 = call <8 x i8> @llvm.vector.extract.v8i8.v16i8(<16 x i8> %low, i64 0)
  %weights1 = call <8 x i8> @llvm.vector.extract.v8i8.v16i8(<16 x i8> %low, i64 8)
  %weights2 = call <8 x i8> @llvm.vector.extract.v8i8.v16i8(<16 x i8> %high, i64 0)
  %weights3 = call <8 x i8> @llvm.vector.extract.v8i8.v16i8(<16 x i8> %high, i64 8)
  %part0 = call <4 x i32> @four_products(<8 x i8> %weights0, <8 x i16> %factors)
  %part1 = call <4 x i32> @four_products(<8 x i8> %weights1, <8 x i16> %factors)
  %part2 = call <4 x i32> @four_products(<8 x i8> %weights2, <8 x i16> %factors)
  %part3 = call <4 x i32> @four_products(<8 x i8> %weights3, <8 x i16> %factors)
  %with0 = call <16 x i32> @llvm.vector.insert(<16 x i32> poison, <4 x i32> %part0, i64 0)
  %with1 = call <16 x i32> @llvm.vector.insert(<16 x i32> %with0, <4 x i32> %part1, i64 4)
  %with2 = call <16 x i32> @llvm.vector.insert(<16 x i32> %with1, <4 x i32> %part2, i64 8)
  %with3 = call <16 x i32> @llvm.vector.insert(<16 x i32> %with2, <4 x i32> %part3, i64 12)
  ret <16 x i32> %with3
}

; Returns the address of a listed unit's row of weights.
define internal ptr @row_of(i32 %listed, i32 %weights, i32 %width) alwaysinline {
  %unit = lshr i32 %listed, 16
  %offset = mul i32 %unit, %width
  %address = add i32 %weights, %offset
  %row = inttoptr i32 %address to ptr
  ret ptr %row
}

; Sets the lanes to the sum of the active units' rows, each times its activation.
define i32 @multiply(i32 %weights, i32 %width, i32 %count) noinline {
entry:
  br label %group
group:
  %first = phi i32 [0, %entry], [%next_first, %group_end]
  %columns = add i32 %weights, %first
  br label %pair
pair:
  %index = phi i32 [0, %group], [%next_index, %pair]
  %low = phi <16 x i32> [zeroinitializer, %group], [%new_low, %pair]
  %high = phi <16 x i32> [zeroinitializer, %group], [%new_high, %pair]
  %one_source = getelementptr i32, ptr inttoptr (i32 $ACTIVE_UNITS to ptr), i32 %index
  %other_source = getelementptr inbounds nuw i32, ptr %one_source, i32 1
  %one = load i32, ptr %one_source
  %other = load i32, ptr %other_source
  %one_factor = and i32 %one, 65535
  %other_factor = shl i32 %other, 16
  %both = or i32 %one_factor, %other_factor
  %first_pair = insertelement <4 x i32> poison, i32 %both, i32 0
  %pairs = shufflevector <4 x i32> %first_pair, <4 x i32> poison, <4 x i32> zeroinitializer
  %factors = bitcast <4 x i32> %pairs to <8 x i16>
  %one_low = call ptr @row_of(i32 %one, i32 %columns, i32 %width)
  %other_low = call ptr @row_of(i32 %other, i32 %columns, i32 %width)
  %one_high = getelementptr inbounds nuw i8, ptr %one_low, i32 16
  %other_high = getelementptr inbounds nuw i8, ptr %other_low, i32 16
  %low_share = call <16 x i32> @sixteen_products(ptr %one_low, ptr %other_low, <8 x i16> %factors)
  %high_share = call <16 x i32> @sixteen_products(ptr %one_high, ptr %other_high, <8 x i16> %factors)
  %new_low = add <16 x i32> %low, %low_share
  %new_high = add <16 x i32> %high, %high_share
  %next_index = add i32 %index, 2
  %more_pairs = icmp ult i32 %next_index, %count
  br i1 %more_pairs, label %pair, label %group_end
group_end:
  %low_target = getelementptr i32, ptr inttoptr (i32 $LANES to ptr), i32 %first
  %high_target = getelementptr i32, ptr %low_target, i32 16
  store <16 x i32> %new_low, ptr %low_target, align 16
  store <16 x i32> %new_high, ptr %high_target, align 16
  %next_first = add i32 %first, 32
  %more_groups = icmp ult i32 %next_first, %width
  br i1 %more_groups, label %group, label %end
end:
  ret i32 0
}
