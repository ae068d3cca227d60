/// Sets the most vertices that one run of the geometry shader may append.
__stages(geometry, severity: misstaged())
__requiredBy(geometry, severity: hlsl || compiled ? error : warning)
__surplus(hlsl ? error : warning)
__range(count, hlsl ? 0 : 1, 1024, severity: validated())
__example(3)
attribute_syntax [maxvertexcount(count: int)] : MaxVertexCountAttribute;

attribute_class MaxVertexCountAttribute : IEntryAttribute
{
    verify(count * streamScalars <= 1024, severity: validated(), at: count,
        message: "{count} vertices of {streamScalars} scalars are more than the 1024 scalars that a stream holds");
}

/// Runs the geometry shader `count` times for each primitive. `SV_GSInstanceID` tells the runs apart.
__stages(geometry, severity: misstaged())
__surplus(hlsl ? error : warning)
__range(count, 1, 32, severity: validated())
__example(2)
attribute_syntax [instance(count: int)] : InstanceAttribute;

attribute_class InstanceAttribute : IEntryAttribute {}
