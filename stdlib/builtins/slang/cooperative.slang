// Cooperative vectors and matrices, whose products run on matrix hardware.

/// How a matrix lies in memory.
enum CoopVecMatrixLayout
{
    /// Row after row.
    RowMajor,

    /// Column after column.
    ColumnMajor,

    /// In the device's own order for multiplying.
    InferencingOptimal,

    /// In the device's own order for accumulating.
    TrainingOptimal,
}

/// How the stored components of a vector or a matrix are read.
enum CoopVecComponentType
{
    /// As 8-bit floats with 4 bits of exponent.
    FloatE4M3,

    /// As 8-bit floats with 5 bits of exponent.
    FloatE5M2,

    /// As 16-bit floats.
    Float16,

    /// As 32-bit floats.
    Float32,

    /// As 64-bit floats.
    Float64,

    /// As 8-bit signed integers.
    SignedInt8,

    /// As 16-bit signed integers.
    SignedInt16,

    /// As 32-bit signed integers.
    SignedInt32,

    /// As 64-bit signed integers.
    SignedInt64,

    /// As signed bytes, four to each 32-bit component.
    SignedInt8Packed,

    /// As 8-bit unsigned integers.
    UnsignedInt8,

    /// As 16-bit unsigned integers.
    UnsignedInt16,

    /// As 32-bit unsigned integers.
    UnsignedInt32,

    /// As 64-bit unsigned integers.
    UnsignedInt64,

    /// As unsigned bytes, four to each 32-bit component.
    UnsignedInt8Packed,
}

/// A vector of any length that belongs to one thread, for evaluating neural networks.
__incomplete struct CoopVec<T, let N : int> : IRWArray<T>, IArithmetic
{
    /// Sets every component to this value.
    [mutating] void fill(T value);

    /// Converts the components of another vector into this one.
    [mutating] void copyFrom<U>(CoopVec<U, N> other);

    /// Reads a vector at an offset that is a multiple of 16.
    static CoopVec<T, N> load(ByteAddressBuffer buffer, int byteOffset = 0);
    static CoopVec<T, N> load(RWByteAddressBuffer buffer, int byteOffset = 0);

    /// Writes the vector at an offset that is a multiple of 16.
    void store(RWByteAddressBuffer buffer, int byteOffset = 0);
}

/// Reads a cooperative vector at an offset that is a multiple of 16.
CoopVec<T, N> coopVecLoad<let N : int, T, Source>(Source buffer, int byteOffset = 0);

/// Multiplies a vector by an M by K matrix in a buffer.
CoopVec<T, M> coopVecMatMul<T, let M : int, let K : int, U, Source>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation, Source matrices, int matrixOffset,
    CoopVecComponentType matrixInterpretation, CoopVecMatrixLayout layout, bool transpose, uint matrixStride);

/// Multiplies a vector by an M by K matrix in a buffer, and adds a bias vector.
CoopVec<T, M> coopVecMatMulAdd<T, let M : int, let K : int, U, Source, Bias>(
    CoopVec<U, K> input, CoopVecComponentType inputInterpretation, Source matrices, int matrixOffset,
    CoopVecComponentType matrixInterpretation, Bias biases, int biasOffset, CoopVecComponentType biasInterpretation,
    CoopVecMatrixLayout layout, bool transpose, uint matrixStride);

/// Atomically adds the outer product of two vectors to a matrix in a buffer.
void coopVecOuterProductAccumulate<T, let M : int, let N : int>(
    CoopVec<T, M> a, CoopVec<T, N> b, RWByteAddressBuffer matrices, int matrixOffset, uint matrixStride,
    CoopVecMatrixLayout layout, CoopVecComponentType matrixInterpretation);

/// Atomically adds a vector to one in a buffer.
void coopVecReduceSumAccumulate<T, let N : int>(CoopVec<T, N> v, RWByteAddressBuffer buffer, int byteOffset);

/// Cooperative matrices.
__incomplete namespace linalg
{
    /// The place of a matrix in `a * b + c`.
    enum CoopMatMatrixUse
    {
        /// The left factor.
        MatrixA,

        /// The right factor.
        MatrixB,

        /// The addend, and the result.
        MatrixAccumulator,
    }

    /// How a matrix lies in memory.
    enum CoopMatMatrixLayout
    {
        /// Row after row.
        RowMajor,

        /// Column after column.
        ColumnMajor,
    }

    /// An M by N matrix whose elements are spread over the threads of a scope.
    __incomplete struct CoopMat<T, let Scope : MemoryScope, let M : int, let N : int, let Use : CoopMatMatrixUse>
        : IRWArray<T>, IArithmetic
    {
        /// Sets every element to this value.
        [mutating] void fill(T value);

        /// The number of elements that this thread holds.
        static uint GetLength();
    }
}
