import { ChoiceField } from "../ui/fields";
import { say } from ".";
import { chooseLanguage, chosenLanguage, LANGUAGES } from "./choice";

/** In the language itself, so that its readers find it whatever the page is in. */
function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

export function LanguageField() {
  const choices = LANGUAGES.map((tag) => ({ value: tag, label: ownName(tag), lang: tag }));
  return (
    <ChoiceField
      label={say("Language")}
      description={say("All but English are model-translated, and may have mistakes.")}
      choices={[{ value: "", label: say("As the browser") }, ...choices]}
      value={chosenLanguage}
      onChange={chooseLanguage}
    />
  );
}
