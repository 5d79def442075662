// The JSON of `--reflect-json`. The manual's page on reflection explains each key.
import type { Stage } from "./options.js";

export interface Count {
  /** Missing for a runtime array, and where a formula over specialization constants gives it. */
  count?: number;
  specialized?: true;
  formulaCount?: number;
  constantId?: number;
}

export interface Variable {
  name: string;
  type: string;
  builtIn?: string;
  semantic?: string;
  format?: string;
  set?: number;
  binding?: number;
  location?: number;
  component?: number;
  index?: number;
  inputAttachment?: number;
  offset?: number;
  size?: number;
  matrixStride?: number;
  rowMajor?: true;
  readOnly?: true;
  writeOnly?: true;
  /** The outermost first. */
  array?: (Count & { stride?: number })[];
  members?: Variable[];
}

export interface Descriptor extends Variable {
  descriptorType: string;
  used: boolean;
  counter?: number;
  heap?: true;
}

export interface SpecializationConstant {
  id: number;
  name: string;
  type: string;
  size: number;
  default?: number | boolean;
  bits: string;
}

export interface EntryPointInterface {
  name: string;
  stage: Stage;
  workgroupSize?: Count[];
  usedDescriptors: number[];
  usedPushConstants: number[];
  inputs: Variable[];
  outputs: Variable[];
}

export interface ModuleInterface {
  stage?: Stage;
  entryPoint: string;
  workgroupSize?: Count[];
  descriptors: Descriptor[];
  pushConstants: Variable[];
  specializationConstants: SpecializationConstant[];
  inputs: Variable[];
  outputs: Variable[];
  entryPoints: EntryPointInterface[];
  /** The targets of buffer references. */
  references: Variable[];
}

export interface LayoutBinding {
  binding: number;
  descriptorType: number;
  mutableTypes?: number[];
  count: number;
  stages: number;
  runtimeArray?: true;
  specialized?: true;
  heap?: true;
  isCounter?: true;
  counter?: { set: number; binding: number };
  names: string[];
  declarations: { module: number; descriptor: number }[];
}

/** One way to meet a requirement. It has one of the first four keys. */
export interface Enabler {
  version?: string;
  extension?: string;
  feature?: string;
  property?: string;
  structure?: string;
  value?: string;
  providers?: string;
}

/** Its types, stages and formats are Vulkan's numbers. */
export interface Layout {
  sets: { set: number; bindings: LayoutBinding[] }[];
  pushConstantRanges: { stages: number; offset: number; size: number }[];
  vertexInputs: { location: number; format: number; size: number; name: string; semantic?: string }[];
  specializationConstants: (SpecializationConstant & { stages: number })[];
  entryPoints: { name: string; stage: number; module: number; workgroupSize?: Count[] }[];
  requirements: { name: string; capability?: number; enablers: Enabler[] }[];
}

export interface Reflection {
  formatVersion: 1;
  modules: ModuleInterface[];
  layout?: Layout;
  /** Why there is no layout. */
  noLayout?: string;
}
