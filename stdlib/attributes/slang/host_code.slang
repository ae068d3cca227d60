// Attributes for the CPU, CUDA and PyTorch targets.

/// Loads the function at run time from the shared library at `path`, where it is called `function` if that is given.
__attributeTarget(FuncDecl)
__surplus(warning)
attribute_syntax [DllImport(path: string, function: string = "")] : DllImportAttribute;

/// Exports the function from the shared library that is built.
__attributeTarget(FuncDecl)
attribute_syntax [DllExport] : DllExportAttribute;

/// Makes the interface a COM interface with this `guid`.
__attributeTarget(InterfaceDecl)
__surplus(warning)
__example("00000000-0000-0000-0000-000000000000")
attribute_syntax [COM(guid: string)] : ComInterfaceAttribute;

attribute_class ComInterfaceAttribute
{
    verify(hexDigits(guid) == 32, severity: error, at: guid, message: "a GUID is 32 hexadecimal digits, and dashes");
}

/// Emits the function as a CUDA kernel, marked `__global__`.
__attributeTarget(FuncDecl)
attribute_class CudaKernelAttribute
{
    verify(typeKind == "void", code: "attribute-target", severity: error, at: target,
        message: "the CUDA kernel `{targetName}` must return `void`");
}

attribute_syntax [CudaKernel] : CudaKernelAttribute;
attribute_syntax [CUDAKernel] : CudaKernelAttribute;

/// Emits the function for the CPU side of a CUDA program, marked `__host__`.
__attributeTarget(FuncDecl)
attribute_class CudaHostAttribute {}

attribute_syntax [CudaHost] : CudaHostAttribute;
attribute_syntax [CUDAHost] : CudaHostAttribute;

/// Emits the function under its own name, marked `__device__`, for CUDA code to call.
__attributeTarget(FuncDecl)
attribute_class CudaDeviceExportAttribute {}

attribute_syntax [CudaDeviceExport] : CudaDeviceExportAttribute;
attribute_syntax [CUDADeviceExport] : CudaDeviceExportAttribute;

/// Exports the function to Python, in a PyTorch extension.
__attributeTarget(FuncDecl)
attribute_syntax [TorchEntryPoint] : TorchEntryPointAttribute;

/// Generates the Python binding that launches this CUDA kernel.
__attributeTarget(FuncDecl)
attribute_syntax [AutoPyBindCUDA] : AutoPyBindCudaAttribute;

/// Exports the type to Python as `name`.
__attributeTarget(AggTypeDecl)
__surplus(warning)
attribute_syntax [PyExport(name: string)] : PyExportAttribute;

/// Puts `prelude` at the top of the code that is generated for `capability`, if the type is used.
__attributeTarget(AggTypeDecl)
__repeats(identical ? hint : none)
__oneOf(capability, Capability, severity: error)
__example("cpp", "")
attribute_syntax [RequirePrelude(capability: Word, prelude: string)] : RequirePreludeAttribute;
