// The two axes of whichever plane a surface most faces. A pattern projected on it is never stretched on a cliff,
// and facets have hard borders anyway, which hide the change of plane.
mat3 facetPlane(vec3 normal) {
  vec3 weight = abs(normal);
  float lies = step(1.6 * max(weight.x, weight.z), weight.y);
  float alongX = max(lies, step(weight.x, weight.z));
  return mat3(vec3(alongX, 0.0, 1.0 - alongX), vec3(0.0, 1.0 - lies, lies), vec3(0.0));
}
