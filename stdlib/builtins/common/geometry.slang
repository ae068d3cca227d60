// Functions of whole vectors and matrices.

/// The bound of a generic parameter that takes no vector or matrix.
interface __Scalar {}

/// The cross product: perpendicular to both vectors, and as long as the area that they span.
[Differentiable] vector<T, 3> cross<T>(vector<T, 3> a, vector<T, 3> b);

/// The determinant of a square matrix.
[Differentiable] T determinant<T, let N : int>(matrix<T, N, N> m);

/// The distance between two points.
[Differentiable] __Element<T> distance<T>(T a, T b);

/// The dot product: the sum of the products of matching components.
[Differentiable] __Element<T> dot<T>(T a, T b);

/// The distance vector for light attenuation, `(1, a.y * b.y, a.z, b.w)`.
[Differentiable] vector<T, 4> dst<T>(vector<T, 4> a, vector<T, 4> b);

/// `n` if `dot(incident, reference)` is negative, and `-n` otherwise.
T faceforward<T>(T n, T incident, T reference);

/// The Euclidean length of a vector.
[Differentiable] __Element<T> length<T>(T x);

/// The Blinn-Phong lighting terms, as (ambient, diffuse, specular, 1).
[Differentiable] float4 lit(float nDotL, float nDotH, float exponent);

/// The matrix product. A vector counts as a row on the left, and as a column on the right.
[Differentiable] vector<T, R> mul<T, let R : int, let C : int>(matrix<T, R, C> a, vector<T, C> b);
[Differentiable] vector<T, C> mul<T, let R : int, let C : int>(vector<T, R> a, matrix<T, R, C> b);
[Differentiable] matrix<T, R, C> mul<T, let R : int, let N : int, let C : int>(matrix<T, R, N> a, matrix<T, N, C> b);
T mul<T, let N : int>(vector<T, N> a, vector<T, N> b);
[Differentiable] matrix<T, R, C> mul<T : __Scalar, let R : int, let C : int>(matrix<T, R, C> a, T b);
[Differentiable] matrix<T, R, C> mul<T : __Scalar, let R : int, let C : int>(T a, matrix<T, R, C> b);
[Differentiable] vector<T, N> mul<T : __Scalar, let N : int>(vector<T, N> a, T b);
[Differentiable] vector<T, N> mul<T : __Scalar, let N : int>(T a, vector<T, N> b);
[Differentiable] T mul<T : __Scalar>(T a, T b);

/// The vector of length 1 in the same direction. A zero vector has no defined result.
[Differentiable] T normalize<T>(T x);

/// Mirrors a direction in a surface. `normal` must have length 1.
[Differentiable] T reflect<T>(T incident, T normal);

/// Bends a unit direction at a surface, where `eta` is the ratio of the refractive indices. Total internal reflection
/// gives zero.
[Differentiable] T refract<T>(T incident, T normal, float eta);

/// Swaps rows and columns.
[Differentiable] matrix<T, C, R> transpose<T, let R : int, let C : int>(matrix<T, R, C> m);
