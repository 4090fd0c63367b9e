"""Compiling in two stages, as a C compiler does with link-time optimisation.

Numba optimises each function together with all that it calls, and makes machine code of the whole,
so a rule five calls deep goes through LLVM five times. Here a function only becomes bitcode.
Machine code is made once, for a function that Python calls.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import llvmlite.binding as llvm
from numba import types
from numba.core import compiler, ir, sigutils
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler_lock import global_compiler_lock
from numba.core.compiler_machinery import LoweringPass, register_pass
from numba.core.registry import CPUDispatcher
from numba.core.typed_passes import IRLegalization

from cairn.core.compiled.code_cache import CodeCache


class _Translation(NamedTuple):
    """What the first stage makes of a function for one signature."""

    signature: Any
    description: Any
    environment: Any
    counts_references: bool
    modules: tuple[bytes, ...]
    preparations: set[Callable[[], None]]
    addresses: list[str]
    """Globals that hold in this process alone."""


class Callee(CPUDispatcher):  # type: ignore[misc]
    """A function as compiled code calls it."""

    def __init__(self, function: Any, counts_back: bool, options: dict[str, Any]) -> None:
        # Unless `forceinline` is given, Numba takes it from whichever caller comes first.
        options = {"nopython": True, "forceinline": False, **options}
        options |= {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
        super().__init__(function, {}, options, _ToBitcode if counts_back else _ToForwardBitcode)
        self._files = CodeCache(function, "bitcode")
        self._fold = self._compiler.fold_argument_types
        self._compiler.fold_argument_types = self._fold_widened

    def _fold_widened(self, positional: Any, named: Any) -> Any:
        parameters, arguments = self._fold(positional, named)
        return parameters, tuple(map(_widened, arguments))

    def compile(self, signature: Any) -> Any:
        arguments = tuple(sigutils.normalize_signature(signature)[0])
        with global_compiler_lock, self._compiling_counter:
            if arguments not in self.overloads:
                self._add(self._files.load(arguments, self.targetctx) or self._translate(arguments))
        return self.overloads[arguments].entry_point

    def _translate(self, arguments: Any) -> _Translation:
        result = self._compiler.compile(arguments, None)
        result.library.finalize()
        result.fndesc.typemap = result.fndesc.calltypes = None  # large, and needed no more
        translation = _Translation(
            result.signature,
            result.fndesc,
            result.environment,
            result.target_context.enable_nrt,
            result.library.modules,
            {*result.reload_init, *result.library._reload_init},
            result.library._dynamic_globals,
        )
        if not translation.addresses:
            self._files.save(arguments, self.targetctx, translation)
        return translation

    def _add(self, translation: _Translation) -> None:
        for prepare in translation.preparations:
            prepare()
        description = translation.description
        library = _Bitcode(self.targetctx.codegen(), description.qualname)
        library.hold(translation)
        self.targetctx.insert_user_function(description, description, [library])
        self.overloads[translation.signature.args] = compiler.compile_result(
            target_context=self.targetctx.subtarget(enable_nrt=translation.counts_references),
            entry_point=description,  # only a key, for `insert_user_function`
            library=library,
            signature=translation.signature,
            fndesc=description,
            environment=translation.environment,
            objectmode=False,
            lifted=(),
            reload_init=list(translation.preparations),
        )


class Entry(CPUDispatcher):  # type: ignore[misc]
    """A function as Python calls it. To compiled code it stands for its `Callee`."""

    def __init__(self, function: Any, counts_back: bool, options: dict[str, Any]) -> None:
        self._callee = Callee(function, counts_back, options)
        super().__init__(function, {}, {"nopython": True, **options})
        self._cache = CodeCache(function, "machine")
        self._compiler.compile = self._link

    @property
    def _numba_type_(self) -> Any:
        return self._callee._numba_type_

    def _link(self, arguments: Any, _return_type: Any) -> Any:
        self._callee.compile(arguments)
        body = self._callee.overloads[tuple(arguments)]
        context, description = body.target_context, body.fndesc
        library = _Program(context.codegen(), description.llvm_cpython_wrapper_name)
        library.enable_object_caching()
        library.add_linking_library(body.library)
        with context.push_code_library(library):
            releases_lock = self.targetoptions.get("nogil", False)
            context.create_cpython_wrapper(
                library, description, body.environment, None, releases_lock
            )
        entry_point = context.get_executable(library, description, body.environment)
        result = body._replace(library=library, entry_point=entry_point)
        for environment in result._find_referenced_environments():
            library.codegen.set_env(environment.env_name, environment)
        return result


def _widened(kind: Any) -> Any:
    """Numba would compile a function anew for each constant, and each width, that it is passed."""
    if isinstance(kind, types.IntegerLiteral | types.BooleanLiteral):
        kind = kind.literal_type
    return types.int64 if kind == types.int32 else kind


class _Flags(compiler.Flags):  # type: ignore[misc]
    """Numba compares its flags for each operator that it types, and reads them one by one."""

    _defaults = compiler.Flags().values()

    def values(self) -> Any:
        return self._defaults | self._values


class _ToBitcode(compiler.Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        state = self.state
        state.flags = _Flags(state.flags)
        state.flags.no_compile = True
        state.library = _Bitcode(state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)


@register_pass(mutates_CFG=False, analysis_only=False)
class _UnsignedIndices(LoweringPass):  # type: ignore[misc]
    """Numba asks of each signed index whether it counts back from the end."""

    _name = "cairn_unsigned_indices"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        for node, signature in list(state.calltypes.items()):
            is_indexing = isinstance(node, ir.SetItem) or getattr(node, "op", None) == "getitem"
            if is_indexing and isinstance(signature.args[0], types.Array):
                array, index, *value = signature.args
                del state.calltypes[node]
                state.calltypes[node] = signature.replace(args=(array, _unsigned(index), *value))
        return True


def _unsigned(index: Any) -> Any:
    if isinstance(index, types.UniTuple):
        return types.UniTuple(_unsigned(index.dtype), index.count)
    return types.uintp if isinstance(index, types.Integer) else index


class _ToForwardBitcode(_ToBitcode):
    def define_pipelines(self) -> Any:
        (passes,) = super().define_pipelines()
        passes.add_pass_after(_UnsignedIndices, IRLegalization)
        passes.finalize()
        return [passes]


class _Bitcode(JITCodeLibrary):  # type: ignore[misc]
    """A function and all that it calls, tidied but not yet joined or optimised."""

    modules: tuple[bytes, ...]
    """Callers come before their callees, as the linker takes only what is wanted so far."""

    def hold(self, translation: _Translation) -> None:
        self.modules, self._reload_init = translation.modules, translation.preparations
        self._dynamic_globals, self._finalized = translation.addresses, True

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout
        passes = llvm.create_new_module_pass_manager()
        passes.add_sroa_pass()
        passes.add_simplify_cfg_pass()
        passes.add_instruction_combine_pass()
        passes.add_simplify_cfg_pass()
        passes.add_refprune_pass()
        passes.run(module, self._codegen._pass_builder())

    def finalize(self) -> None:
        self._finalize_dynamic_globals()
        self._finalized = True
        modules = [super()._get_module_for_linking().as_bitcode()]
        for library in dict.fromkeys(self._linking_libraries):
            modules += library.modules if isinstance(library, _Bitcode) else [_bitcode_of(library)]
            self._reload_init |= library._reload_init
            self._dynamic_globals += library._dynamic_globals
        self.modules = tuple(dict.fromkeys(reversed(modules)))[::-1]

    def _get_module_for_linking(self) -> Any:
        whole = llvm.parse_bitcode(self.modules[0])
        for module in self.modules[1:]:
            whole.link_in(llvm.parse_bitcode(module))
        return whole


@cache
def _bitcode_of(library: Any) -> bytes:
    content: bytes = library._get_module_for_linking().as_bitcode()
    return content


class _Program(JITCodeLibrary):  # type: ignore[misc]
    """Machine code with one way in, after which it is named."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        # LLVM may reshape a private function, but Numba must still know its reference counts.
        for function in self._final_module.functions:
            is_known = function.name == self.name or function.name.startswith("NRT_")
            if not (function.is_declaration or is_known):
                function.linkage = "private"  # the loader would hand an "internal" one to others
        # Our loops are short. Unrolling them takes a quarter of the time here, and gains nothing.
        tuning = llvm.create_pipeline_tuning_options(speed_level=2)
        tuning.loop_unrolling = tuning.loop_interleaving = tuning.slp_vectorization = False
        tuning.loop_vectorization = True
        builder = llvm.create_pass_builder(self._codegen._tm, tuning)
        passes = builder.getModulePassManager()
        passes.add_refprune_pass()
        passes.run(self._final_module, builder)

    def _get_module_for_linking(self) -> Any:
        """Nothing links to it, yet Numba stores and loads this, to learn the name of the way in."""
        return llvm.parse_assembly(f'@"{self.name}" = global i8 0')
