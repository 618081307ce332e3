// In the bundle this stands in for the root of @pulumi/pulumi, of which the policy SDK and the pack use no more. The
// root loads some 550 further modules for programs and automation, in every preview.
export * as asset from "@pulumi/pulumi/asset";
export { Output } from "@pulumi/pulumi/output";
