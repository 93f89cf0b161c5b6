declare module 'gltf-validator' {
  interface Report {
    issues: { messages: { code: string; message: string; pointer?: string }[] };
  }
  export function validateString(
    json: string,
    options: { onlyIssues: string[]; maxIssues: number; writeTimestamp: boolean },
  ): Promise<Report>;
}
