"""Joins the kernels' IR with the module's runtime, and has LLVM compile it for WebAssembly."""

import re
import sys
from pathlib import Path
from string import Template
from typing import Any

from llvmlite import binding as llvm

from hearts.ai.compiled import memory_map
from tools.compiler.front_end import CompiledKernel

TARGET = "wasm32-unknown-unknown"
# Every browser with SIMD has the others too.
FEATURES = "+simd128,+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext"
OPTIMISATION_LEVEL = 2
HERE = Path(__file__).parent

# Numba's functions take places for a result and an exception, and return 0 or -2 if all went well.
EXPORT = Template("""
declare i32 @"$symbol"(ptr, ptr, i64, $types)

define i32 @$name(i32 %start, i32 %stop) "wasm-export-name"="$name" {
entry:
  %result = alloca i64
  %exception = alloca ptr
  $loads
  br label %check
check:
  %item = phi i32 [%start, %entry], [%next, %check_again]
  %more = icmp slt i32 %item, %stop
  br i1 %more, label %run, label %done
run:
  call void @empty_arena()
  %index = sext i32 %item to i64
  %status = call i32 @"$symbol"(ptr %result, ptr %exception, i64 %index, $arguments)
  %next = add i32 %item, 1
  switch i32 %status, label %failed [i32 0, label %check_again i32 -2, label %check_again]
check_again:
  br label %check
done:
  ret i32 0
failed:
  ret i32 1
}
""")


def _export(kernel: CompiledKernel) -> str:
    """Return the IR of the function that runs a kernel's items on the message's arguments."""
    loads, arguments = [], []
    for number, kind in enumerate(kernel.arguments):
        address = memory_map.MESSAGE + 16 * number
        value, length = f"%value{number}", f"%length{number}"
        if kind == "integer":
            loads.append(f"{value} = load i64, ptr inttoptr (i32 {address} to ptr)")
            arguments.append(f"i64 {value}")
        elif kind == "array":
            loads.append(f"{value} = load ptr, ptr inttoptr (i32 {address} to ptr)")
            loads.append(f"{length} = load i64, ptr inttoptr (i32 {address + 8} to ptr)")
            # Numba's fields: owner, parent, count, size of an item, data, shape and stride.
            arguments += ["ptr null", "ptr null", f"i64 {length}", "i64 8"]
            arguments += [f"ptr {value}", f"i64 {length}", "i64 8"]
        else:
            arguments.append("ptr null")
    return EXPORT.substitute(
        name=kernel.name,
        symbol=kernel.symbol,
        loads="\n  ".join(loads),
        types=", ".join(argument.split()[0] for argument in arguments),
        arguments=", ".join(arguments),
    )


def _parse(ir: str, machine: Any) -> Any:
    """Return IR as one of LLVM's modules, for WebAssembly whatever machine it named."""
    module = llvm.parse_assembly(re.sub(r"(?m)^target (triple|datalayout) .*$", "", ir))
    module.triple, module.data_layout = TARGET, str(machine.target_data)
    return module


def object_file(kernels: list[CompiledKernel]) -> bytes:
    """Return a WebAssembly object file that exports the kernels, and calls nothing outside."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(TARGET)
    machine = target.create_target_machine("mvp", FEATURES, opt=OPTIMISATION_LEVEL)
    support = "".join((HERE / name).read_text() for name in ("runtime.ll", "simd.ll"))
    own_ir = Template(support).substitute(vars(memory_map)) + "".join(map(_export, kernels))
    module = _parse(own_ir, machine)
    for kernel in kernels:
        module.link_in(_parse(kernel.ir, machine))  # Numba's own runtime is weak, and gives way.
    exported = {kernel.name for kernel in kernels}
    for value in (*module.functions, *module.global_variables):
        if value.name not in exported and not value.is_declaration:
            value.linkage = "internal"
    module.verify()
    passes = llvm.create_pass_builder(
        machine, llvm.create_pipeline_tuning_options(OPTIMISATION_LEVEL)
    )
    passes.getModulePassManager().run(module, passes)
    declared = (function.name for function in module.functions if function.is_declaration)
    if missing := [name for name in declared if not name.startswith("llvm.")]:
        sys.exit(f"The kernels need {', '.join(missing)}, which runtime.ll does not define.")
    code: bytes = machine.emit_object(module)
    if b"__multi3" in code:  # LLVM calls it to check the size of such a list for overflow.
        sys.exit("A kernel grows a list of tuples whose length is not a power of two.")
    return code
