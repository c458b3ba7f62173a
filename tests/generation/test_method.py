from tcse.generation import method
from tcse.generation.drafting import Drafts, draft_pages
from tcse.generation.presets.point import DEFAULT
from tcse.generation.questions.writers import write_by_rule
from tcse.generation.steps import Step, Table
from tcse.schemas.arrow import to_table
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.work import Draft, Entry, Page, Reply


def funnel_of(*templates):
    settings, articles, replies = GenerateSettings(), Step(Table(Entry, "key")), Table(Reply)
    drafts = Drafts(articles)
    for number, (template, event) in enumerate(templates):
        page = Page(str(number), f"Title {number}", "text")
        method.add_article(articles, Entry(page.key, page.title, text_key=page.key))
        sentence = template.replace("[NAME]", "She").replace("[TIME]", "in 1950")
        found = [Draft(page.key, 0, sentence, "", template, event)]
        drafts.add(to_table(Draft, draft_pages([page], lambda _, found=found: found)))
    sentences = drafts.choose(DEFAULT)
    replies.add(write_by_rule(method.prompts_for(sentences, settings)))
    checked = method.check_questions(method.with_replies(sentences, replies, settings), settings)
    funnel = method.choose_questions(sentences, [checked]).funnel()
    return {stage.name: (stage.kept, stage.dropped) for stage in funnel}


def test_a_template_is_a_duplicate_wherever_its_time_stands():
    funnel = funnel_of(
        ("[NAME] won gold [TIME].", "won gold"), ("[TIME], [NAME] won gold.", "won gold")
    )
    assert funnel["sentences"] == (1, {"duplicate_template": 1})


def test_a_malformed_template_is_a_drop_and_not_a_failed_release():
    funnel = funnel_of(("[NAME] won gold [TIME].", "won gold"), ("[NAME] sang , [TIME].", "sang"))
    assert funnel["questions"] == (1, {"malformed_template": 1})
