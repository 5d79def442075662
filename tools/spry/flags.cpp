#include "flags.h"

namespace spry::tool {
namespace {

using enum Takes;

template <auto Field>
void turnOn(Parse& parse, Value) {
  parse.*Field = true;
}

template <auto Field>
void turnOnForHlsl(Parse& parse, Value) {
  parse.options.hlsl.*Field = true;
}

template <Command::Action Chosen>
void choose(Parse& parse, Value) {
  parse.action = Chosen;
}

template <ResourceKind Kind>
void shift(Parse& parse, Value) {
  addShifts(parse, Kind);
}

template <Optimization Goal>
void optimizeFor(Parse& parse, Value) {
  parse.options.optimizer.goal = Goal;
}

void assumeDesktop(Parse& parse, Value) { parse.options.source.defaultVersion = {110, Profile::Core}; }
void ignore(Parse&, Value) {}

constexpr Flag kTargetFlags[] = {
    {"-V", Suffix, "[100]", "make SPIR-V for Vulkan", [](Parse& p, Value v) { setClient(p, Client::Vulkan, v); }},
    {"-G", Suffix, "[100]", "make SPIR-V for OpenGL", [](Parse& p, Value v) { setClient(p, Client::OpenGL, v); }},
    {"--client", Next, "CLIENT", "vulkan100 is -V, and opengl100 is -G", setClientByName},
    {"--target-env", Next, "ENV", "vulkan1.0 to vulkan1.4, opengl, or spirv1.0 to spirv1.6; may be repeated",
     setEnvironment},
    {"--allow-spirv-extension", Next, "NAME",
     "use no SPIR-V extension but those named this way; KHR stands for all of Khronos's", allowExtension},
};

constexpr Flag kSourceFlags[] = {
    {"-S", Next, "STAGE", "the stage, where the file's suffix does not say", setStage},
    {"--stdin", Nothing, "", "read the source from standard input; needs -S", turnOn<&Parse::readsStdin>},
    {"-d", Nothing, "", "without a #version, assume 110 instead of 100 (ESSL)", assumeDesktop},
    {"--glsl-version", Next, "VERSION", "override #version: 100 to 460, 300es, 310es or 320es", forceVersion},
    {"-D", Suffix, "NAME[=VALUE]", "define a macro; -D alone says that the input is HLSL", defineOrHlsl},
    {"--define-macro --D", Next, "NAME[=VALUE]", "the same", define},
    {"-U", Suffix, "NAME", "undefine a macro", undefine},
    {"--undef-macro --U", Next, "NAME", "the same", undefine},
    {"-P", Suffix, "TEXT", "read this line as if it came right after #version", addPreamble},
    {"--preamble-text --P", Next, "TEXT", "the same", addPreamble},
    {"-I", Suffix, "FOLDER", "look for #include files here, after the including file's folder", addIncludeFolder},
    {"--allow-include", Nothing, "", "allow #include without an #extension line, as glslc does",
     [](Parse& p, Value) { p.options.source.allowInclude = true; }},
    {"-r --relaxed-errors", Nothing, "", "let through some breaches that drivers accept",
     [](Parse& p, Value) { p.options.relaxedErrors = true; }},
};

constexpr Flag kHlslFlags[] = {
    {"--hlsl-dialect", Next, "NAME", "glslang, the default, or dxc for DXC's types, bindings, locations and names",
     setHlslDialect},
    {"--hlsl-version", Next, "YEAR", "2018, 2021 or 202x; the default is 2018 for glslang's dialect and 2021 for DXC's",
     setHlslVersion},
    {"--hlsl-shader-model", Next, "MODEL", "for DXC's dialect: 6.0 to 6.8, the default", setShaderModel},
    {"--hlsl-layout", Next, "RULES", "place the members of buffers by other rules: dx, gl or scalar", setBufferLayout},
    {"--hlsl-row-major", Nothing, "", "store matrices row by row, unless the source says otherwise",
     turnOnForHlsl<&HlslOptions::rowMajor>},
    {"--hlsl-enable-16bit-types", Nothing, "", "give half and the min16 types 16 bits",
     turnOnForHlsl<&HlslOptions::enable16BitTypes>},
    {"--hlsl-dx9-compatible", Nothing, "", "read samplers and semantics as Direct3D 9 does",
     turnOnForHlsl<&HlslOptions::dx9Compatible>},
    {"--hlsl-dx-position-w", Nothing, "", "give a fragment's SV_Position the w that Direct3D does",
     turnOnForHlsl<&HlslOptions::dxPositionW>},
    {"--hlsl-dxc-layout", Nothing, "", "place the members of buffers as DXC does",
     turnOnForHlsl<&HlslOptions::dxcLayout>},
    {"--hlsl-iomap --hlsl-iomapper --hlsl-iomapping", Nothing, "", "shift bindings by register class: b, t, s or u",
     turnOnForHlsl<&HlslOptions::ioMapping>},
    {"--flatten-uniform-array --flatten-uniform-arrays --fua", Nothing, "",
     "make each element of an array of textures or samplers a resource",
     turnOnForHlsl<&HlslOptions::flattenUniformArrays>},
    {"-fhlsl_functionality1 -fhlsl-functionality1", Nothing, "", "record semantics and counter buffers in the module",
     turnOnForHlsl<&HlslOptions::functionality1>},
};

constexpr Flag kOutputFlags[] = {
    {"-o", Next, "FILE", "write the module here instead of to STAGE.spv; - is standard output",
     [](Parse& p, Value v) { p.output = v; }},
    {"-x", Nothing, "", "write the module as hexadecimal numbers", turnOn<&Parse::writesHex>},
    {"--variable-name --vn", Next, "NAME", "write the module as a C header with this array", setArrayName},
    {"--depfile", Next, "FILE", "write a Make rule with the files that the module depends on",
     [](Parse& p, Value v) { p.depfile = v; }},
    {"-H", Nothing, "", "print the module as a listing; implies -V", turnOn<&Parse::printsListing>},
    {"--allow-invalid", Nothing, "", "write a module that is not valid, with a warning in place of the error",
     [](Parse& p, Value) { p.options.allowInvalid = true; }},
    {"--spirv-dis", Nothing, "", "print the module as spirv-dis does", turnOn<&Parse::printsDisassembly>},
    {"--spirv-val", Nothing, "", "check the module with spirv-val", turnOn<&Parse::validates>},
    {"-E", Nothing, "", "print the preprocessed source", choose<Command::Action::Preprocess>},
    {"-i", Nothing, "", "print the typed tree", [](Parse& p, Value) { p.options.dumpTree = true; }},
    {"--dump-builtin-symbols", Nothing, "", "print the built-in constants, variables and functions",
     [](Parse& p, Value) { p.options.dumpBuiltins = true; }},
};

constexpr Flag kLinkFlags[] = {
    {"-l", Nothing, "", "link the files into one program, also without making SPIR-V", turnOn<&Parse::links>},
    {"--no-link", Nothing, "", "export every function, and need no entry point", turnOn<&Parse::isLibrary>},
    {"-e --entry-point", Next, "NAME", "the entry point's name in the module",
     [](Parse& p, Value v) { p.options.entryPoint = v, p.namesEntryPoint = true; }},
    {"--source-entrypoint --sep", Next, "NAME", "the entry point's name in the source",
     [](Parse& p, Value v) { p.options.sourceEntryPoint = v, p.namesSourceEntryPoint = true; }},
    {"--add-entry-point", Next, "NAME[:STAGE]", "put this HLSL function into the module too, as an entry point",
     addEntryPoint},
    {"--all-entry-points", Nothing, "", "the same for each function with a [shader(\"...\")]",
     [](Parse& p, Value) { p.options.hlsl.allEntryPoints = true; }},
    {"--keep-uncalled --ku", Nothing, "", "keep functions that are never called",
     [](Parse& p, Value) { p.options.keepUncalled = true; }},
    {"--validate-io", Nothing, "", "require an output of the stage before for each input that is read",
     [](Parse& p, Value) { p.options.link.validateIo = true; }},
    {"--lto", Nothing, "", "take what the next stage does not read out of the interface",
     [](Parse& p, Value) { p.options.link.dropUnreadOutputs = true; }},
};

constexpr Flag kBindingFlags[] = {
    {"--auto-map-bindings --auto-map-binding --amb", Nothing, "", "give used resources the bindings that they lack",
     [](Parse& p, Value) { p.options.bindings.autoBindings = true; }},
    {"--auto-map-locations --aml", Nothing, "", "give inputs and outputs the locations that they lack",
     [](Parse& p, Value) { p.options.bindings.autoLocations = true; }},
    {"--bindings-per-resource-type", Nothing, "", "with --amb, number each kind of resource on its own",
     [](Parse& p, Value) { p.options.bindings.perResourceKind = true; }},
    {"--shift-sampler-binding --shift-sampler-bindings --ssb", Several, "SHIFT", "add to the bindings of samplers",
     shift<ResourceKind::Sampler>},
    {"--shift-texture-binding --shift-texture-bindings --stb", Several, "SHIFT",
     "of separate textures and subpass inputs", shift<ResourceKind::Texture>},
    {"--shift-combined-sampler-binding --shift-combined-sampler-bindings --scsb", Several, "SHIFT",
     "of combined samplers", shift<ResourceKind::CombinedSampler>},
    {"--shift-image-binding --shift-image-bindings --sib", Several, "SHIFT", "of storage images",
     shift<ResourceKind::Image>},
    {"--shift-ubo-binding --shift-ubo-bindings --sub", Several, "SHIFT", "of uniform blocks",
     shift<ResourceKind::UniformBuffer>},
    {"--shift-cbuffer-binding --shift-cbuffer-bindings --scb", Several, "SHIFT", "the same",
     shift<ResourceKind::UniformBuffer>},
    {"--shift-ssbo-binding --shift-ssbo-bindings --sbb", Several, "SHIFT", "of buffer blocks",
     shift<ResourceKind::StorageBuffer>},
    {"--shift-as-binding --shift-as-bindings --sab", Several, "SHIFT", "of acceleration structures",
     shift<ResourceKind::AccelerationStructure>},
    {"--shift-uav-binding --shift-uav-bindings --suavb", Several, "SHIFT", "of HLSL's unordered access views",
     shift<ResourceKind::UnorderedAccess>},
    {"--resource-set-binding --resource-set-bindings --rsb", Several, "[STAGE] SET | [STAGE] (NAME SET BINDING)...",
     "the set of the resources that name none, or the place of single ones", addResourceSets},
    {"-u", Suffix, "NAME:LOCATION", "with --aml, this uniform's location", addUniformLocation},
    {"--uniform-base", Next, "LOCATION", "with --aml, the first location for uniforms", setUniformBase},
    {"--relax-set-binding-limits", Nothing, "", "allow sets above 62 and bindings above 65534",
     [](Parse& p, Value) { p.options.bindings.relaxLimits = true; }},
    {"--auto-sampled-textures", Nothing, "", "make textures into combined samplers, and drop the samplers",
     [](Parse& p, Value) { p.options.bindings.autoSampledTextures = true; }},
};

constexpr Flag kRelaxedFlags[] = {
    {"-R", Nothing, "", "for Vulkan, allow plain uniforms, atomic counters, gl_VertexID and gl_InstanceID",
     [](Parse& p, Value) { p.options.relaxedVulkan.enabled = true; }},
    {"--set-default-uniform-block --sdub", Several, "NAME SET BINDING", "the block that takes the plain uniforms",
     setUniformBlock},
    {"--set-atomic-counter-block --sacb", Several, "NAME SET", "the blocks that take the atomic counters",
     setCounterBlock},
    {"--set-block-backing --set-block-storage --sbs", Several, "NAME BACKING",
     "make a block uniform, buffer or push_constant", addBlockBacking},
};

constexpr Flag kCodeFlags[] = {
    {"-g", Nothing, "", "add line numbers and the source", [](Parse& p, Value) { p.options.debug.lines = true; }},
    {"-gV", Nothing, "", "add NonSemantic.Shader.DebugInfo.100",
     [](Parse& p, Value) { p.options.debug.nonSemantic = true; }},
    {"-gVS", Nothing, "", "the same, with the source",
     [](Parse& p, Value) { p.options.debug.nonSemantic = p.options.debug.embedSource = true; }},
    {"-g0", Nothing, "", "leave out even the names", [](Parse& p, Value) { p.options.debug.strip = true; }},
    {"--nan-clamp", Nothing, "", "make min, max and clamp prefer the operand that is not NaN",
     [](Parse& p, Value) { p.options.codegen.nanClamp = true; }},
    {"--discard-is-terminate", Nothing, "", "make discard end the invocation, rather than demote it",
     [](Parse& p, Value) { p.options.codegen.discardTerminates = true; }},
    {"--invert-y --iy", Nothing, "", "negate the y of each vertex's position",
     [](Parse& p, Value) { p.options.codegen.invertY = true; }},
    {"--no-storage-format --nsf", Nothing, "", "give storage images the format Unknown",
     [](Parse& p, Value) { p.options.codegen.noStorageFormat = true; }},
    {"--hlsl-offsets", Nothing, "", "pack the vectors in blocks by HLSL's rules",
     [](Parse& p, Value) { p.options.codegen.hlslOffsets = true; }},
    {"-O", Nothing, "", "optimize for speed", optimizeFor<Optimization::Speed>},
    {"-Os", Nothing, "", "optimize for size", optimizeFor<Optimization::Size>},
    {"-Od", Nothing, "", "do not optimize, which is the default for GLSL; HLSL then stays unlegalized",
     optimizeFor<Optimization::None>},
    {"--keep-unused-bindings", Nothing, "",
     "when optimizing, keep unused resources, inputs and specialization constants",
     [](Parse& p, Value) { p.options.optimizer.keepUnusedBindings = true; }},
};

void setHostLanguage(Parse& parse, Value name) {
  if (name != "c" && name != "rust") throw UsageError("expected c or rust");
  parse.hostLanguage = name == "c" ? HostLanguage::C : HostLanguage::Rust;
}

constexpr Flag kReflectionFlags[] = {
    {"--reflect-json", Next, "FILE", "describe each module, and their layout for Vulkan, as JSON",
     [](Parse& p, Value v) { p.interfaceFile = v; }},
    {"--host-structs", Next, "FILE", "write the buffers' structs for C and C++, or for Rust if FILE ends in .rs",
     [](Parse& p, Value v) { p.hostStructsFile = v; }},
    {"--host-language", Next, "NAME", "c or rust, whatever that file is called", setHostLanguage},
    {"--host-prefix", Next, "TEXT", "start the names of those structs and constants with this",
     [](Parse& p, Value v) { p.hostPrefix = v; }},
    {"-q", Nothing, "", "print the resources that the program uses; needs -l, -V or -G",
     [](Parse& p, Value) { p.options.reflection.enabled = true; }},
    {"--reflect-strict-array-suffix", Nothing, "", "name arrays in blocks by OpenGL's rules",
     [](Parse& p, Value) { p.options.reflection.strictArraySuffix = true; }},
    {"--reflect-basic-array-suffix", Nothing, "", "end the names of arrays of basic types in [0]",
     [](Parse& p, Value) { p.options.reflection.basicArraySuffix = true; }},
    {"--reflect-intermediate-io", Nothing, "", "list the inputs of the first stage and the outputs of the last",
     [](Parse& p, Value) { p.options.reflection.intermediateIo = true; }},
    {"--reflect-separate-buffers", Nothing, "", "list buffers apart from uniforms",
     [](Parse& p, Value) { p.options.reflection.separateBuffers = true; }},
    {"--reflect-all-block-variables", Nothing, "", "list every member of a block that is used",
     [](Parse& p, Value) { p.options.reflection.allBlockVariables = true; }},
    {"--reflect-unwrap-io-blocks", Nothing, "", "list the members of inputs and outputs",
     [](Parse& p, Value) { p.options.reflection.unwrapIoBlocks = true; }},
    {"--reflect-all-io-variables", Nothing, "", "list unused inputs and outputs too",
     [](Parse& p, Value) { p.options.reflection.allIoVariables = true; }},
    {"--reflect-shared-std140-ubo", Nothing, "", "list unused shared and std140 uniform blocks too",
     [](Parse& p, Value) { p.options.reflection.sharedStd140Uniforms = true; }},
    {"--reflect-shared-std140-ssbo", Nothing, "", "the same for buffer blocks",
     [](Parse& p, Value) { p.options.reflection.sharedStd140Buffers = true; }},
};

template <WarningRule::Action kAction>
void ruleOnWarning(Parse& parse, Value name) {
  if (!isWarningName(name)) throw UsageError("no warning and no group of warnings has this name");
  parse.options.warningRules.push_back({std::string(name), kAction});
}

constexpr Flag kMessageFlags[] = {
    {"-w --suppress-warnings", Nothing, "", "print no warnings", turnOn<&Parse::hidesWarnings>},
    {"-Werror", Nothing, "", "make each warning an error", [](Parse& p, Value) { p.options.warningsAsErrors = true; }},
    {"-Wextra", Nothing, "", "give the warnings that glslang does not have; the default under the name spry",
     [](Parse& p, Value) { p.options.extraWarnings = true; }},
    {"-Wno-extra", Nothing, "", "leave those out, unless they explain an invalid module",
     [](Parse& p, Value) { p.options.extraWarnings = false; }},
    {"-Werror=", Suffix, "NAME", "make the warnings of this code or group errors",
     ruleOnWarning<WarningRule::Action::MakeError>},
    {"-Wno-error=", Suffix, "NAME", "keep them warnings, even with -Werror",
     ruleOnWarning<WarningRule::Action::KeepWarning>},
    {"-Wno-", Suffix, "NAME", "leave them out", ruleOnWarning<WarningRule::Action::Hide>},
    {"-W", Suffix, "NAME", "give them, even with -Wno-extra", ruleOnWarning<WarningRule::Action::Give>},
    {"-s", Nothing, "", "print no messages and no file names", turnOn<&Parse::isSilent>},
    {"--quiet", Nothing, "", "print no file names", turnOn<&Parse::isQuiet>},
    {"--error-column", Nothing, "", "add the column to each message", turnOn<&Parse::showsColumns>},
    {"--absolute-path", Nothing, "", "name files by their absolute paths", turnOn<&Parse::showsAbsolutePaths>},
    {"--json-diagnostics", Nothing, "", "print the messages as a JSON array, and nothing else",
     turnOn<&Parse::printsJson>},
};

// `Program::main` takes these off a command line that has --batch.
constexpr Flag kBatchFlags[] = {
    {"--batch", Next, "FILE", "run each row of the file as a command line, after the other arguments",
     [](Parse&, Value) { throw UsageError("a row cannot start another batch"); }},
    {"-j", Suffix, " N", "use this many threads for it, rather than one for each core",
     [](Parse&, Value) { throw UsageError("belongs beside --batch"); }},
    {"--cache-size", Next, "MIB", "keep this much of the work on headers for later rows; 0 keeps none",
     [](Parse&, Value) { throw UsageError("belongs beside --batch"); }},
};

constexpr Flag kOtherFlags[] = {
    {"-c", Nothing, "", "print the default limits, as a .conf file", choose<Command::Action::DefaultLimits>},
    {"-v --version", Nothing, "", "print the version", choose<Command::Action::Version>},
    {"-dumpversion -dumpfullversion", Nothing, "", "print only its number", choose<Command::Action::BareVersion>},
    {"-h --help", Nothing, "", "print this text", choose<Command::Action::Help>},
    {"-C -t -m --enhanced-msgs", Nothing, "", "accepted, and without effect", ignore},
};

constexpr FlagGroup kGroups[] = {
    {"Target", kTargetFlags},
    {"Source", kSourceFlags},
    {"HLSL", kHlslFlags},
    {"Output", kOutputFlags},
    {"Linking", kLinkFlags},
    {"Bindings and locations, where SHIFT is [STAGE] AMOUNT or [STAGE] (AMOUNT SET)...", kBindingFlags},
    {"Relaxed Vulkan rules", kRelaxedFlags},
    {"Generated code", kCodeFlags},
    {"Reflection", kReflectionFlags},
    {"Messages", kMessageFlags},
    {"Many compiles at once", kBatchFlags},
    {"Other", kOtherFlags},
};

}  // namespace

std::span<const FlagGroup> flagGroups() { return kGroups; }

}  // namespace spry::tool
