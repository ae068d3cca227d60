// Automatic differentiation.

/// A type that carries derivatives. The compiler works out the members from the fields.
interface IDifferentiable
{
    /// The type of its derivative.
    __synthesized associatedtype Differential : IDifferentiable;

    /// The derivative that is zero.
    [Differentiable] __synthesized static Differential dzero();

    /// The sum of two derivatives.
    [Differentiable] __synthesized static Differential dadd(Differential a, Differential b);
}

/// A type that refers to memory, whose derivative refers to other memory.
interface IDifferentiablePtrType
{
    /// The type that refers to the derivative.
    __synthesized associatedtype Differential : IDifferentiablePtrType;
}

/// A value with its derivative, as `fwd_diff` and `bwd_diff` pass them.
struct DifferentialPair<T : IDifferentiable> : IDifferentiable
{
    /// The type of the pair's own derivative.
    typealias Differential = DifferentialPair<T.Differential>;

    /// The type of `d`.
    typealias DifferentialElementType = T.Differential;

    /// Pairs a value with its derivative.
    [Differentiable] __init(T primal, T.Differential differential);

    /// The value, or primal.
    property p : T { get; }

    /// The same as `p`.
    property v : T { get; }

    /// The derivative.
    property d : T.Differential { get; }

    /// The value, as `p` gives.
    T getPrimal();

    /// The derivative, as `d` gives.
    T.Differential getDifferential();
}

/// A reference to values, with a reference to their derivatives.
struct DifferentialPtrPair<T : IDifferentiablePtrType> : IDifferentiablePtrType
{
    /// The type of `d`.
    typealias DifferentialElementType = T.Differential;

    /// Pairs the two references.
    __init(T primal, T.Differential differential);

    /// The reference to the values.
    property p : T { get; }

    /// The same as `p`.
    property v : T { get; }

    /// The reference to the derivatives.
    property d : T.Differential { get; }
}

/// Pairs a value with its derivative, which is zero if left out.
[Differentiable] DifferentialPair<T> diffPair<T : IDifferentiable>(T primal, T.Differential differential);
[Differentiable] DifferentialPair<T> diffPair<T : IDifferentiable>(T primal);

/// Replaces the value of a pair.
[Differentiable] void updatePrimal<T : IDifferentiable>(inout DifferentialPair<T> pair, T primal);

/// Replaces the derivative of a pair.
[Differentiable] void updateDiff<T : IDifferentiable>(inout DifferentialPair<T> pair, T.Differential differential);

/// Replaces both parts of a pair.
[Differentiable] void updatePair<T : IDifferentiable>(
    inout DifferentialPair<T> pair, T primal, T.Differential differential);

/// The same value, with no derivative flowing through it.
[TreatAsDifferentiable] T detach<T : IDifferentiable>(T x);

/// A PyTorch tensor, as a CUDA kernel sees it.
__incomplete struct TensorView<T>
{
    /// The number of dimensions.
    uint dims();

    /// The number of elements along a dimension.
    uint size(uint dimension);

    /// The distance between neighbours along a dimension.
    uint stride(uint dimension);

    /// The address of the first element.
    Ptr<T> data_ptr();

    /// Reads one element.
    T load<each Index>(expand each Index indices);

    /// The element at this index. Further indices, or a vector, address more dimensions.
    __subscript(uint index) -> T { get; set; }
}

/// A PyTorch tensor with its gradient, whose reads and writes can be differentiated.
__incomplete struct DiffTensorView<T = float>
{
    /// The values.
    TensorView<T> primal;

    /// The number of dimensions.
    uint dims();

    /// The number of elements along a dimension.
    uint size(uint dimension);

    /// Reads one element. The backward pass adds to its gradient atomically.
    [Differentiable] T load<Index>(Index index);

    /// Reads an element that nothing else reads, so that the backward pass needs no atomics.
    [Differentiable] T loadOnce<Index>(Index index);

    /// Writes one element.
    [Differentiable] void store<Index>(Index index, T value);

    /// Writes an element that nothing else writes.
    [Differentiable] void storeOnce<Index>(Index index, T value);

    /// The element at this index. Further indices, or a vector, address more dimensions.
    __subscript(uint index) -> T { get; set; }
}

/// A PyTorch tensor, as host code sees it.
__incomplete struct TorchTensor<T>
{
    /// The view to pass to a kernel.
    TensorView<T> getView();

    /// The number of dimensions.
    uint dims();

    /// The number of elements along a dimension.
    uint size(uint dimension);

    /// A new tensor with these sizes.
    static TorchTensor<T> alloc<each Size>(expand each Size sizes);

    /// A new tensor of the same shape, with undefined contents.
    static TorchTensor<T> emptyLike(TorchTensor<T> other);

    /// A new tensor of the same shape, filled with zeros.
    static TorchTensor<T> zerosLike(TorchTensor<T> other);

    /// Sets every element to zero.
    void fillZero();

    /// Sets every element to this value.
    void fillValue(T value);
}

/// The thread's position in its CUDA block.
uint3 cudaThreadIdx();

/// The block's position in the CUDA grid.
uint3 cudaBlockIdx();

/// The size of a CUDA block.
uint3 cudaBlockDim();
