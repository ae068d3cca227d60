// What the server offers beyond standard LSP.

import type * as vscode from "vscode";
import { ExecuteCommandRequest, type LanguageClient, NotificationType, type Range } from "vscode-languageclient/node";

export const SHADERS = ["slang", "hlsl", "shaderlab"].flatMap((language) =>
  ["file", "untitled"].map((scheme) => ({ language, scheme })),
);

export interface InactiveRegions {
  uri: string;
  version: number;
  ranges: Range[];
}
export const INACTIVE_REGIONS = new NotificationType<InactiveRegions>("shadels/inactiveRegions");

export interface Variants {
  variants: string[];
  active: string | null;
}

export function listVariants(client: LanguageClient, document: vscode.TextDocument): Promise<Variants> {
  const uri = client.code2ProtocolConverter.asUri(document.uri);
  return client.sendRequest(ExecuteCommandRequest.type, { command: "shadels.listVariants", arguments: [uri] });
}

/** Null goes back to the default. */
export async function selectVariant(client: LanguageClient, name: string | null): Promise<void> {
  await client.sendRequest(ExecuteCommandRequest.type, { command: "shadels.selectVariant", arguments: [name] });
}

export async function inspect(client: LanguageClient, document: vscode.TextDocument): Promise<string> {
  const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
  return (await client.sendRequest<{ text: string }>("shadels/inspect", { textDocument })).text;
}
