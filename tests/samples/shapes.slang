module shapes;

public interface IShape
{
    float area();
    float doubled() { return area() * 2; }
}

/// The area, whatever the shape.
public float measure<T : IShape>(T shape)
{
    return shape.doubled() / 2;
}
