#include "ui/run/resultview.h"

#include "core/base/text.h"
#include "core/base/workerpool.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/jsonview.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/linkbutton.h"
#include "ui/widgets/segmentedcontrol.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace patchbay {

namespace {

/// Wrapping at words is quadratic in a run of text that has none.
bool hasEndlessWord(const ResultParts::Part &part)
{
    constexpr qsizetype maxWordLength = 2000;
    qsizetype length = 0;
    return std::ranges::any_of(part.shownText, [&length](QChar character) {
        length = character.isSpace() ? 0 : length + 1;
        return length > maxWordLength;
    });
}

} // namespace

ResultView::ResultView(const QString &name, const QString &placeholder)
    : m_content(new QTextEdit)
    , m_json(jsonView(name + "Json", tr("Result as JSON")))
    , m_saveError(new ToneLabel(Tone::Error, fonts::secondary()))
    , m_copy(new LinkButton(name + "Copy", tr("Copy")))
    , m_save(new LinkButton(name + "Save", tr("Save…")))
{
    setObjectName(name);
    m_content->setAccessibleName(tr("Result"));
    m_content->setReadOnly(true);
    m_content->setUndoRedoEnabled(false);
    m_content->setTabChangesFocus(true);
    m_content->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_content->setPlaceholderText(placeholder);
    new JsonHighlighter(*m_content, m_content->document());
    makeFrameless(m_content, m_content->document());
    makeFrameless(m_json, m_json->document());
    setLayout(column({m_saveError, Wide{m_content}, Wide{m_json}}));

    auto *modes = new SegmentedControl(name + "Mode", tr("Show the result as"), {tr("Content"), tr("JSON")});
    modes->setCurrent(0);
    m_copy->setMenu(new QMenu(m_copy));
    m_save->setMenu(new QMenu(m_save));
    m_controls = widgetWith(row({modes, m_copy, m_save}));
    connect(modes, &SegmentedControl::chosen, this, [this](int mode) {
        m_showsJson = mode == 1;
        showMode();
    });
    reset();
}

void ResultView::reset()
{
    delete m_decoding;
    m_result = {};
    m_content->clear();
    m_saveError->setMessage({});
    m_controls->hide();
    showMode();
}

void ResultView::showResult(const CallResult &result)
{
    reset();
    m_decoding = new QObject(this);
    computeInPool(m_decoding, std::bind_front(ResultParts::of, result.json), [this](const ResultParts &decoded) {
        m_result = decoded;
        compose();
        fillMenus();
        m_controls->show();
        showMode();
    });
}

void ResultView::showMode()
{
    const bool showsJson = m_showsJson && !m_result.json.isEmpty();
    showJson(m_json, showsJson ? withoutControls(m_result.json.left(limits::mebibyte)) : QString());
    m_content->setVisible(!showsJson);
    m_json->setVisible(showsJson);
}

void ResultView::compose()
{
    m_content->setWordWrapMode(std::ranges::any_of(m_result.parts, hasEndlessWord)
                                   ? QTextOption::WrapAnywhere
                                   : QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextCursor cursor(m_content->document());
    const auto write = [&cursor](const QString &text, const QFont &font, bool isJson) {
        QTextBlockFormat block;
        block.setProperty(JsonHighlighter::plainProperty, !isJson);
        cursor.setBlockFormat(block);
        QTextCharFormat format;
        format.setFont(font);
        if (!text.isEmpty())
            cursor.insertText(text + u'\n', format);
    };
    cursor.beginEditBlock();
    for (const ResultParts::Part &part : std::as_const(m_result.parts)) {
        write(part.caption, fonts::strong(), false);
        write(part.shownText, fonts::fixed(), part.isJson);
        if (const QImage &image = part.preview; !image.isNull()) {
            cursor.insertImage(
                image.scaledToWidth(std::clamp(width() - space::page, 1, image.width()), Qt::SmoothTransformation));
            cursor.insertBlock();
        }
        cursor.insertBlock();
    }
    cursor.endEditBlock();
    m_content->moveCursor(QTextCursor::Start);
}

void ResultView::fillMenus()
{
    QMenu *copies = m_copy->menu();
    QMenu *files = m_save->menu();
    copies->clear();
    files->clear();
    if (!m_result.text.isEmpty())
        copies->addAction(tr("Text"), this, [this] { copyThrough(m_copy, m_result.text); });
    QHash<QString, int> uses;
    for (const ResultParts::Part &part : std::as_const(m_result.parts)) {
        if (part.fileName.isEmpty())
            continue;
        const int use = ++uses[part.fileName];
        const QString name = use > 1 ? QString::number(use) + u'-' + part.fileName : part.fileName;
        if (!part.preview.isNull())
            copies->addAction(name, this, [this, bytes = part.file] { copyImage(bytes); });
        files->addAction(name, this, [this, name, bytes = part.file] { save(name, [bytes] { return bytes; }); });
    }
    copies->addAction(tr("Whole result as JSON"), this, [this] { copyThrough(m_copy, m_result.json); });
    files->addAction(tr("Whole result as JSON"), this, [this] {
        save("whole-result.json", [json = m_result.json] { return QByteArray(json.toUtf8() + '\n'); });
    });
}

void ResultView::copyImage(const QByteArray &bytes)
{
    computeInPool(this, std::bind_front(bitmapIn, bytes), [this](const QImage &image) {
        QGuiApplication::clipboard()->setImage(image);
        confirmOn(m_copy, QCoreApplication::translate("patchbay::Controls", "Copied"));
    });
}

void ResultView::save(const QString &fileName, std::function<QByteArray()> content)
{
    saveAs(m_save, tr("Save the result"), fileName, std::move(content), [this](const Status &saved) {
        m_saveError->setMessage(saved ? QString() : saved.error().message.toString());
    });
}

} // namespace patchbay
